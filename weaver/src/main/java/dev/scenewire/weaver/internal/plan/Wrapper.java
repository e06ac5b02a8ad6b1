package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Annotations;
import dev.scenewire.weaver.internal.classes.Member;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;

/** One {@code @CodeGenerator} of one annotation on a member. */
public record Wrapper(Use use, Kind kind, String callback, int priority, String scope) {
    /** The constants of {@code Wrap}. */
    public enum Kind {
        PROPERTY_SET("WrappedPropertySet", "a field or a void method with one parameter"),
        PROPERTY_GET("WrappedPropertyGet", "a field or a method with a result and no parameters"),
        METHOD("WrappedMethod", "a method");

        private final String context;
        private final String suits;

        Kind(String context, String suits) {
            this.context = context;
            this.suits = suits;
        }

        /** The internal name of what the callback receives. */
        public String context() {
            return "dev/scenewire/wrap/" + context;
        }

        /** What it can mark, in words. */
        String suits() {
            return suits;
        }
    }

    static Wrapper of(Use use, AnnotationNode generator) {
        return new Wrapper(
                use,
                Kind.valueOf(Annotations.constant(generator, "value").orElseThrow()),
                Annotations.element(generator, "callback", String.class).orElseThrow(),
                Annotations.element(generator, "priority", Integer.class).orElse(0),
                Annotations.constant(generator, "scope").orElse("BOTH"));
    }

    boolean isChange() {
        return use.type().equals("dev/scenewire/wrap/Change");
    }

    /** Whether it is written into the innermost store of its field, and so is no layer. */
    boolean isPartOfStore() {
        return isChange() || NetworkNames.marksField(use.type());
    }

    boolean isRpc() {
        return use.type().startsWith(NetworkNames.RPC);
    }

    boolean suitsShapeOf(Member member) {
        if (member.isField()) {
            return kind != Kind.METHOD;
        } else if (member.name().equals("<init>")) {
            return false;
        }
        boolean returns = member.type().getSort() != Type.VOID;
        return switch (kind) {
            case PROPERTY_SET -> !isChange() && !returns && member.parameters().size() == 1;
            case PROPERTY_GET -> returns && member.parameters().isEmpty();
            case METHOD -> true;
        };
    }

    boolean suitsScopeOf(Member member) {
        return !scope.equals(member.isStatic() ? "INSTANCE" : "STATIC");
    }
}
