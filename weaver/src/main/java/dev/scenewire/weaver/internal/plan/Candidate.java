package dev.scenewire.weaver.internal.plan;

import dev.scenewire.weaver.internal.classes.Hierarchy;
import dev.scenewire.weaver.internal.classes.Inference;
import dev.scenewire.weaver.internal.classes.JavaType;
import dev.scenewire.weaver.internal.classes.JavaType.Kind;
import dev.scenewire.weaver.internal.classes.Member;
import dev.scenewire.weaver.internal.classes.Signature;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/** A method of the right name, with its types as the wrapped member's class sees them. */
final class Candidate {
    /** Java tries overloads in these steps, and stops at the first that has a fit. */
    enum Phase {
        WIDENING,
        BOXING,
        COLLECTING
    }

    private final Callee callee;
    private final Hierarchy hierarchy;
    private final Map<JavaType, List<JavaType>> bounds = new HashMap<>();
    private final List<JavaType> parameters;
    private final JavaType result;

    Candidate(Callee callee, Member wrapped, Hierarchy hierarchy) {
        this.callee = callee;
        this.hierarchy = hierarchy;
        Signature declared = Signature.of(callee.method());
        Map<String, JavaType> meanings = inferring(declared, classVariables(wrapped));
        Map<String, JavaType> hidden = addBoundsAround(wrapped);
        parameters = with(with(declared.parameters(), meanings), hidden);
        result = declared.type().with(meanings).with(hidden);
    }

    Callee callee() {
        return callee;
    }

    boolean fits(Call call, Phase phase) {
        JavaType context = call.context();
        int first = context == null ? 0 : 1;
        boolean collects = callee.collectsArguments();
        int typed = parameters.size() - first - (collects ? 1 : 0);
        int given = call.arguments().size();
        if (collects != (phase == Phase.COLLECTING) || typed < 0 || (collects ? typed > given : typed != given)) {
            return false;
        }
        Inference inference = new Inference(hierarchy, bounds);
        return (context == null || takes(context, inference))
                && IntStream.range(0, typed)
                        .allMatch(i -> inference.converts(
                                call.arguments().get(i),
                                parameters.get(first + i),
                                phase != Phase.WIDENING && call.mayBox(i)))
                && returns(call.result(), inference);
    }

    /** Whether each of its parameters could be passed on to the other's, without unboxing. */
    boolean isAsSpecificAs(Candidate other) {
        Inference inference = new Inference(hierarchy, Map.of());
        return IntStream.range(0, Math.max(parameters.size(), other.parameters.size()))
                .allMatch(i -> inference.converts(
                        erasedParameter(i),
                        other.erasedParameter(i),
                        erasedParameter(i).is(Kind.PRIMITIVE)));
    }

    @Override
    public String toString() {
        String list = parameters.stream().map(JavaType::toString).collect(Collectors.joining(", "));
        return result + " " + JavaType.simpleName(callee.method().owner().name) + "."
                + callee.method().name() + "(" + (callee.collectsArguments() ? list.replaceFirst("\\[]$", "...") : list)
                + ")";
    }

    /** {@code Object} as the type argument takes any member, as the raw type does. */
    private boolean takes(JavaType context, Inference inference) {
        return parameters.get(0).name().equals(context.name())
                && (subject().equals(JavaType.OBJECT) || inference.admits(subject(), context.part()));
    }

    private boolean returns(@Nullable JavaType needed, Inference inference) {
        if (needed == null || needed.equals(result)) {
            return true;
        } else if (result.equals(JavaType.VOID)
                || parameters.get(0).name().equals(Wrapper.Kind.PROPERTY_SET.context())) {
            return false;
        }
        // A callback that knows only a bound of the type can promise no more than that. The woven code casts.
        JavaType subject = subject();
        boolean open = !subject.is(Kind.CLASS) && !subject.is(Kind.ARRAY);
        return result.equals(subject.is(Kind.EXTENDS) ? subject.part() : subject)
                || (open && result.equals(JavaType.OBJECT))
                || inference.converts(result, needed.equals(JavaType.VOID) ? needed.boxed() : needed, true);
    }

    /** The type argument of the first parameter. */
    private JavaType subject() {
        return parameters.get(0).parts().isEmpty()
                ? JavaType.OBJECT
                : parameters.get(0).part();
    }

    private JavaType erasedParameter(int index) {
        return callee.collectsArguments() && index >= parameters.size() - 1
                ? JavaType.OBJECT
                : Signature.erased(callee.method()).parameters().get(index);
    }

    /** What the variables of the class that declares the method stand for. Through a raw ancestor, anything. */
    private Map<String, JavaType> classVariables(Member wrapped) {
        Signature declaring = Signature.of(callee.method().owner());
        Map<String, JavaType> meanings = inferring(declaring, new HashMap<>());
        if (!meanings.isEmpty()) {
            JavaType self = JavaType.named(
                    wrapped.owner().name,
                    Signature.of(wrapped.owner()).variables().keySet().stream()
                            .map(name -> JavaType.variable(Kind.VARIABLE, name))
                            .toArray(JavaType[]::new));
            Inference.asSupertype(self, callee.method().owner().name, hierarchy)
                    .ifPresent(view -> meanings.putAll(Inference.argumentsOf(view, declaring)));
        }
        return meanings;
    }

    /** Adds a declaration's variables to {@code meanings}, as ones to infer. */
    private Map<String, JavaType> inferring(Signature declaration, Map<String, JavaType> meanings) {
        declaration.variables().keySet().forEach(name -> meanings.put(name, JavaType.variable(Kind.INFERRED, name)));
        declaration
                .variables()
                .forEach((name, own) -> bounds.put(JavaType.variable(Kind.INFERRED, name), with(own, meanings)));
        return meanings;
    }

    /** Returns other names for the class's variables that the wrapped method's own would hide. */
    private Map<String, JavaType> addBoundsAround(Member wrapped) {
        Signature member = Signature.of(wrapped);
        Signature erased = Signature.erased(wrapped);
        // Of an enclosing method's variable, only the erasure is known here.
        addErasure(member.type(), erased.type());
        for (int i = 0; i < member.parameters().size(); i++) {
            addErasure(member.parameters().get(i), erased.parameters().get(i));
        }
        Map<String, JavaType> hidden = new HashMap<>();
        member.variables().forEach((name, own) -> {
            bounds.put(JavaType.variable(Kind.VARIABLE, name), own);
            hidden.put(name, JavaType.variable(Kind.VARIABLE, name + " of the class"));
        });
        for (ClassNode scope : hierarchy.enclosing(wrapped.owner())) {
            Signature.of(scope)
                    .variables()
                    .forEach((name, own) ->
                            bounds.put(JavaType.variable(Kind.VARIABLE, name).with(hidden), with(own, hidden)));
        }
        return hidden;
    }

    private void addErasure(JavaType type, JavaType erasure) {
        if (type.is(Kind.VARIABLE)) {
            bounds.put(type, List.of(erasure));
        }
    }

    private static List<JavaType> with(List<JavaType> types, Map<String, JavaType> meanings) {
        return types.stream().map(type -> type.with(meanings)).toList();
    }
}
