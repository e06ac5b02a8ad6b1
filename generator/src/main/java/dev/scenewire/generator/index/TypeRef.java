package dev.scenewire.generator.index;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A type as a declaration uses it.
 *
 * @param kind what sort of type it is
 * @param name a class's binary name, a primitive's keyword, a variable's name, or the text of an unresolved name
 * @param arguments a class's type arguments; or an array's element or a wildcard's bound, alone
 */
public record TypeRef(Kind kind, String name, List<TypeRef> arguments) {
    /** The sorts of type. */
    public enum Kind {
        PRIMITIVE,
        CLASS,
        ARRAY,
        VARIABLE,
        EXTENDS,
        SUPER,
        /** A name that neither the sources nor the class path declare. */
        UNRESOLVED
    }

    /** {@code java.lang.Object}. */
    public static final TypeRef OBJECT = named(Kind.CLASS, Object.class.getName());

    /** A type with no arguments. */
    public static TypeRef named(Kind kind, String name) {
        return new TypeRef(kind, name, List.of());
    }

    /** An array of {@code inner}, or a wildcard bounded by it. */
    public static TypeRef around(Kind kind, TypeRef inner) {
        return new TypeRef(kind, "", List.of(inner));
    }

    /** A wildcard's bound; any other type itself. */
    public TypeRef bound() {
        return kind == Kind.EXTENDS || kind == Kind.SUPER ? arguments.get(0).bound() : this;
    }

    /** This type with each variable replaced by what {@code variables} gives for it. */
    public TypeRef substitute(Map<String, TypeRef> variables) {
        if (kind == Kind.VARIABLE) {
            return variables.getOrDefault(name, this);
        }
        if (arguments.isEmpty() || variables.isEmpty()) {
            return this;
        }
        return new TypeRef(
                kind,
                name,
                arguments.stream()
                        .map(argument -> argument.substitute(variables))
                        .toList());
    }

    /** The type with simple names, as a message shows it. */
    @Override
    public String toString() {
        return switch (kind) {
            case ARRAY -> arguments.get(0) + "[]";
            case EXTENDS -> "? extends " + arguments.get(0);
            case SUPER -> "? super " + arguments.get(0);
            default ->
                name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1)
                        + (arguments.isEmpty()
                                ? ""
                                : arguments.stream()
                                        .map(TypeRef::toString)
                                        .collect(Collectors.joining(", ", "<", ">")));
        };
    }
}
