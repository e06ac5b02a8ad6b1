package dev.scenewire.generator.internal.scene;

import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import dev.scenewire.generator.model.ValueKind;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides whether generated code can build the values of a type, and of every type inside it. */
final class TypeSupport {
    // A generic record can hold ever larger uses of itself, and each would need a reader of its own.
    private static final int MOST_TYPES_IN_ONE = 200;

    private record Problem(String why, String fix) {}

    /** A component's type arguments are only named by generated code, and never built. */
    private record Part(TypeRef type, boolean built) {}

    private final TypeIndex index;
    private final String packageName;
    private final Diagnostics diagnostics;
    private final Map<TypeRef, Optional<Problem>> verdicts = new HashMap<>();

    TypeSupport(TypeIndex index, String packageName, Diagnostics diagnostics) {
        this.index = index;
        this.packageName = packageName;
        this.diagnostics = diagnostics;
    }

    boolean check(FieldInfo field, Node key) {
        Optional<Problem> problem = verdicts.computeIfAbsent(field.type(), this::search);
        problem.ifPresent(
                found -> diagnostics.error(key.place(), "a scene cannot set " + field + ": " + found.why, found.fix));
        return problem.isEmpty();
    }

    private Optional<Problem> search(TypeRef start) {
        Set<Part> seen = new HashSet<>();
        for (Deque<Part> next = new ArrayDeque<>(List.of(new Part(start, true))); !next.isEmpty(); ) {
            Part part = next.remove();
            TypeRef type = part.type.bound();
            if (!seen.add(part)) {
                continue;
            }
            if (seen.size() > MOST_TYPES_IN_ONE) {
                return problem(start + " is made of over " + MOST_TYPES_IN_ONE + " types", "use a simpler type");
            }
            ValueKind kind = ValueKind.of(type, index);
            if (kind == ValueKind.UNSUPPORTED && (part.built || type.kind() != TypeRef.Kind.CLASS)) {
                return unsupported(type);
            }
            Optional<TypeInfo> declared =
                    type.kind() == TypeRef.Kind.CLASS ? index.find(type.name()) : Optional.empty();
            if (declared.isPresent() && !declared.get().isVisibleFrom(packageName)) {
                return problem(type + " is not visible to the generated code in " + packageName, "make it public");
            }
            type.arguments()
                    .forEach(argument -> next.add(new Part(argument, part.built && kind != ValueKind.COMPONENT)));
            if (part.built && kind == ValueKind.RECORD) {
                declared.orElseThrow()
                        .componentsIn(type)
                        .forEach(component -> next.add(new Part(component.type(), true)));
            }
        }
        return Optional.empty();
    }

    private static Optional<Problem> unsupported(TypeRef type) {
        return switch (type.kind()) {
            case UNRESOLVED -> problem("the type " + type + " cannot be found", "check its name and its import");
            case VARIABLE -> problem("nothing says what " + type + " stands for", "give the type its type arguments");
            default ->
                problem(
                        "a scene has no way to write a " + type,
                        "use a primitive, String, enum, record, array, List<T>, Set<T>, Map<K, V> or a component");
        };
    }

    private static Optional<Problem> problem(String why, String fix) {
        return Optional.of(new Problem(why, fix));
    }
}
