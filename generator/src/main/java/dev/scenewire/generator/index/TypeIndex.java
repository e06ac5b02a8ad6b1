package dev.scenewire.generator.index;

import java.util.List;
import java.util.Optional;

/** The types of a project's sources, its class path and the JDK, by binary name. */
public interface TypeIndex {
    /** The type of this name. Sources win over the class path. */
    Optional<TypeInfo> find(String name);

    /** The types that the project's sources declare, by file and then in file order. */
    List<TypeInfo> projectTypes();

    /** A type's fields and its ancestors', the topmost class first, with the ancestors' type variables filled in. */
    List<FieldInfo> fields(TypeInfo type);

    /** Whether {@code type} is, extends or implements the type named {@code supertype}. */
    boolean isSubtype(TypeInfo type, String supertype);

    /** The names of a type and of all that it extends or implements. */
    List<String> supertypes(TypeInfo type);

    /** Whether this is a compiled class that needs the weaver and has not been through it. */
    boolean missedTheWeaver(TypeInfo type);

    /** The fix for a type that has an ancestor which cannot be found, as that explains whatever else it lacks. */
    default Optional<String> fixForMissingAncestor(TypeInfo type) {
        return supertypes(type).stream()
                .filter(ancestor -> find(ancestor).isEmpty())
                .findFirst()
                .map(ancestor -> type + "'s ancestor " + ancestor + " cannot be found; check that name and its import");
    }

    /** Whether {@code type} is a behaviour. */
    default boolean isBehaviour(TypeInfo type) {
        return isSubtype(type, RuntimeTypes.BEHAVIOUR);
    }

    /** Whether {@code type} is a concrete subclass of {@code Instance} without {@code @CodegenIgnore}. */
    default boolean isInstance(TypeInfo type) {
        return type.kind() == TypeInfo.Kind.CLASS
                && !type.annotations()
                        .contains(RuntimeTypes.api("CodegenIgnore").reflectionName())
                && isSubtype(type, RuntimeTypes.api("Instance").reflectionName());
    }
}
