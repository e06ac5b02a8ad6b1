package dev.scenewire.generator.model;

import dev.scenewire.generator.index.RuntimeTypes;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.index.TypeRef;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How a scene writes the values of a Java type. A primitive and its box are one kind. */
public enum ValueKind {
    BOOLEAN("boolean", "java.lang.Boolean"),
    BYTE("byte", "java.lang.Byte"),
    SHORT("short", "java.lang.Short"),
    CHAR("char", "java.lang.Character"),
    INT("int", "java.lang.Integer"),
    LONG("long", "java.lang.Long"),
    FLOAT("float", "java.lang.Float"),
    DOUBLE("double", "java.lang.Double"),
    STRING("java.lang.String", "java.lang.CharSequence"),
    LIST("java.util.List", "java.util.ArrayList", "java.util.Collection"),
    SET("java.util.Set", "java.util.HashSet", "java.util.LinkedHashSet"),
    MAP("java.util.Map", "java.util.HashMap", "java.util.LinkedHashMap"),
    ARRAY,
    ENUM,
    RECORD,
    /** A reference to a scene object. */
    OBJECT(RuntimeTypes.SCENE_OBJECT.reflectionName()),
    /** A reference to a component. */
    COMPONENT,
    UNSUPPORTED;

    private static final Map<String, ValueKind> BY_TYPE = List.of(values()).stream()
            .flatMap(kind -> kind.typeNames.stream().map(name -> Map.entry(name, kind)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> typeNames;

    ValueKind(String... typeNames) {
        this.typeNames = List.of(typeNames);
    }

    /** The kind of a type's values. */
    public static ValueKind of(TypeRef type, TypeIndex index) {
        return switch (type.kind()) {
            case ARRAY -> ARRAY;
            case PRIMITIVE, CLASS -> {
                ValueKind known = BY_TYPE.get(type.name());
                boolean raw = (known == LIST || known == SET || known == MAP)
                        && type.arguments().isEmpty();
                yield known == null
                        ? index.find(type.name()).map(ValueKind::ofDeclared).orElse(UNSUPPORTED)
                        : raw ? UNSUPPORTED : known;
            }
            default -> UNSUPPORTED;
        };
    }

    private static ValueKind ofDeclared(TypeInfo type) {
        boolean jdkClass = type.name().startsWith("java.") && !type.supertypes().isEmpty();
        return switch (type.kind()) {
            case ENUM -> ENUM;
            case RECORD -> RECORD;
            case INTERFACE -> COMPONENT;
            case CLASS, ABSTRACT_CLASS -> jdkClass ? UNSUPPORTED : COMPONENT;
        };
    }
}
