package dev.scenewire.generator.internal.inspect;

import dev.scenewire.generator.form.Choice;
import java.util.List;
import java.util.Map;

/**
 * What objects can be made of, in every scene alike.
 *
 * @param prefabs those that an object can start from
 * @param prefabFiles the project's own, usable or not
 */
public record Catalogue(List<Component> components, List<Choice> prefabs, List<PrefabFile> prefabFiles) {
    static final Catalogue EMPTY = new Catalogue(List.of(), List.of(), List.of());

    /**
     * A class, by the shortest name that finds it.
     *
     * @param supertypes binary names, its own first
     * @param fields those that a file can set
     */
    public record Component(String name, String fullName, List<String> supertypes, List<Map<String, Object>> fields) {}

    /** {@code uses} names the prefabs that it is made from, directly or not. */
    public record PrefabFile(String name, String file, List<Target> objects, List<String> uses) {}

    /** An object that a path can name, with its components' names. */
    public record Target(String path, List<String> components) {}
}
