package dev.scenewire.generator.internal.scene;

import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Holds a component's type arguments against those of a field, which no cast at load time could do. */
final class TypeArguments {
    private final TypeIndex index;

    TypeArguments(TypeIndex index) {
        this.index = index;
    }

    /** What the component is in terms of the field's class, if that rules it out. What is left open fits. */
    Optional<TypeRef> conflict(TypeInfo component, TypeRef field) {
        if (field.arguments().isEmpty()) {
            return Optional.empty();
        }
        return viewAs(component, field.name()).filter(actual -> !argumentsFit(actual, field));
    }

    private Optional<TypeRef> viewAs(TypeInfo component, String supertype) {
        Set<String> seen = new HashSet<>();
        for (Deque<TypeRef> next = new ArrayDeque<>(component.supertypes()); !next.isEmpty(); ) {
            TypeRef at = next.remove();
            if (at.name().equals(supertype)) {
                return Optional.of(at);
            }
            index.find(at.name())
                    .filter(type -> seen.add(type.name()))
                    .ifPresent(type ->
                            type.supertypes().forEach(above -> next.add(above.substitute(type.variablesIn(at)))));
        }
        return Optional.empty();
    }

    private boolean argumentsFit(TypeRef actual, TypeRef wanted) {
        List<TypeRef> given = actual.arguments();
        return IntStream.range(0, Math.min(given.size(), wanted.arguments().size()))
                .allMatch(i -> fits(given.get(i), wanted.arguments().get(i)));
    }

    private boolean fits(TypeRef actual, TypeRef wanted) {
        if (actual.kind() != TypeRef.Kind.CLASS || wanted.bound().kind() != TypeRef.Kind.CLASS) {
            return true;
        }
        return switch (wanted.kind()) {
            case EXTENDS -> isSubtype(actual, wanted.bound());
            case SUPER -> isSubtype(wanted.bound(), actual);
            default -> actual.name().equals(wanted.name()) && argumentsFit(actual, wanted);
        };
    }

    private boolean isSubtype(TypeRef type, TypeRef supertype) {
        return index.find(type.name())
                .map(found -> index.isSubtype(found, supertype.name()))
                .orElse(true);
    }
}
