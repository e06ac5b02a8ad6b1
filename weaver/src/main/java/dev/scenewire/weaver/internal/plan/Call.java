package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Signature;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The call that woven code wants to make.
 *
 * @param context the first argument, such as {@code WrappedMethod<Integer>}; a hook gets none
 * @param arguments the other arguments
 * @param result what is needed back; null where anything will do
 */
record Call(
        @Nullable JavaType context,
        List<JavaType> arguments,
        @Nullable JavaType result) {
    static Call ofCallback(Wrapper.Kind kind, Member member) {
        Signature types = Signature.of(member);
        boolean setter = kind == Wrapper.Kind.PROPERTY_SET && !member.isField();
        JavaType subject = setter ? types.parameters().get(0) : types.type();
        return new Call(
                JavaType.named(kind.context(), subject.boxed()),
                kind == Wrapper.Kind.METHOD ? types.parameters() : List.of(),
                kind == Wrapper.Kind.PROPERTY_SET ? JavaType.VOID : subject);
    }

    /** The forms of a {@code @Change} hook, the preferred one first. */
    static List<Call> ofHook(Member field) {
        JavaType type = Signature.of(field).type();
        Call plain = new Call(null, List.of(), null);
        // A collection is the same before and after.
        return NetworkNames.isSyncedCollection(field)
                ? List.of(plain)
                : List.of(new Call(null, List.of(type, type), null), plain);
    }

    static Call ofValidator(Member field) {
        JavaType type = Signature.of(field).type();
        JavaType truth = new JavaType(JavaType.Kind.PRIMITIVE, "Z", List.of());
        return new Call(null, List.of(type), NetworkNames.isSyncedCollection(field) ? truth : type);
    }

    /** A hook's arguments are not unboxed, because a field's first {@code before} is null. */
    boolean mayBox(int argument) {
        return context != null || arguments.get(argument).is(JavaType.Kind.PRIMITIVE);
    }

    /** A declaration that would fit. */
    String declaration(String name) {
        StringJoiner parameters =
                new StringJoiner(", ", (result == null ? JavaType.VOID : result) + " " + name + "(", ")");
        if (context != null) {
            parameters.add(context + " wrapped");
        }
        for (int i = 0; i < arguments.size(); i++) {
            String hookName = arguments.size() == 1 ? "proposed" : i == 0 ? "before" : "now";
            parameters.add(arguments.get(i) + " " + (context == null ? hookName : "arg" + (i + 1)));
        }
        return parameters.toString();
    }
}
