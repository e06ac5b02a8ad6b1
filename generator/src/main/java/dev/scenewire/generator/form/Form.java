package dev.scenewire.generator.form;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.Prefab;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a module's tab shows, from top to bottom. The window reads and edits the values itself, and shows each
 * diagnostic beside the value at its place. A list or map that is a tab's only field gets a search and a side panel.
 */
public interface Form {
    /** Adds fields for top-level keys of {@code scenewire.yaml}. */
    void settings(Field... fields);

    /** Adds fields for top-level keys of the scene's file. */
    void scene(Field... fields);

    /** Adds fields for a YAML or JSON file of the project that the module reads. */
    void file(Path file, String title, Field... fields);

    /** Adds a picture. */
    void diagram(Diagram diagram);

    /** Adds a table. */
    void table(Table table);

    /** Shows what the module made of the value at a place. */
    void preview(Place place, String text);

    /**
     * The same for a member of the root, with what tree-shaking or a collision did to it. Each of the module's exposed
     * names is shown even without this.
     */
    void accessor(Place place, String name, String signature);

    /** The prefabs that a scene can name, as a picker offers them. */
    List<Choice> prefabs(Predicate<Prefab> wanted);

    /** The classes that a scene can make components of, as a picker offers them. */
    List<Choice> componentTypes(Predicate<TypeInfo> wanted);
}
