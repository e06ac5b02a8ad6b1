package dev.scenewire.weaver.internal.classes;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/**
 * A type with its generic arguments.
 *
 * @param name a class's internal name, a primitive's descriptor or a variable's name
 * @param parts a class's type arguments, an array's element or a wildcard's bound
 */
public record JavaType(Kind kind, String name, List<JavaType> parts) {
    public static final JavaType OBJECT = named("java/lang/Object");
    public static final JavaType VOID = new JavaType(Kind.PRIMITIVE, "V", List.of());

    /** A lone {@code ?} is {@code EXTENDS} Object. {@code INFERRED} is a variable that may stand for what fits. */
    public enum Kind {
        PRIMITIVE,
        CLASS,
        ARRAY,
        VARIABLE,
        INFERRED,
        EXTENDS,
        SUPER
    }

    public static JavaType named(String internalName, JavaType... arguments) {
        return new JavaType(Kind.CLASS, internalName, List.of(arguments));
    }

    public static JavaType variable(Kind kind, String name) {
        return new JavaType(kind, name, List.of());
    }

    /** A class's name as a message shows it, such as {@code Hero.Stats}; an anonymous one keeps its number. */
    public static String simpleName(String internalName) {
        return internalName.substring(internalName.lastIndexOf('/') + 1).replaceAll("\\$\\d*(?=[^\\d$])", ".");
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    /** An array's element or a wildcard's bound. */
    public JavaType part() {
        return parts.get(0);
    }

    public JavaType boxed() {
        return is(Kind.PRIMITIVE) ? named(Primitives.box(Type.getType(name)).getInternalName()) : this;
    }

    /** This type with each variable in {@code values} replaced. */
    public JavaType with(Map<String, JavaType> values) {
        if (is(Kind.VARIABLE)) {
            return values.getOrDefault(name, this);
        }
        return parts.isEmpty()
                ? this
                : new JavaType(
                        kind,
                        name,
                        parts.stream().map(part -> part.with(values)).toList());
    }

    @Override
    public String toString() {
        return switch (kind) {
            case PRIMITIVE -> Type.getType(name).getClassName();
            case VARIABLE, INFERRED -> name;
            case ARRAY -> part() + "[]";
            case EXTENDS -> part().equals(OBJECT) ? "?" : "? extends " + part();
            case SUPER -> "? super " + part();
            case CLASS ->
                simpleName(name)
                        + (parts.isEmpty()
                                ? ""
                                : parts.stream().map(JavaType::toString).collect(Collectors.joining(", ", "<", ">")));
        };
    }
}
