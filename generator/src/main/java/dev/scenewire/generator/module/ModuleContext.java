package dev.scenewire.generator.module;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.index.FieldInfo;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.index.TypeInfo;
import dev.scenewire.generator.model.Blueprint;
import dev.scenewire.generator.model.ComponentModel;
import dev.scenewire.generator.model.ObjectModel;
import dev.scenewire.generator.model.Prefab;
import dev.scenewire.generator.model.SceneModel;
import dev.scenewire.generator.report.Diagnostics;
import dev.scenewire.generator.yaml.Mapping;
import dev.scenewire.generator.yaml.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a module knows of one scene. Each look-up reports what it cannot find, with a fix, and then gives nothing. */
public interface ModuleContext {
    /** Which scene this is. */
    SceneId scene();

    /** Every scene that the project links, this one included, in the order of the settings. */
    default List<SceneId> linkedScenes() {
        return List.of(scene());
    }

    /** The project's folder. */
    Path projectFolder();

    /** Read a file through this, and the Configure window can show the effect of edits that it has not yet written. */
    default ProjectFiles files() {
        return ProjectFiles.ON_DISK;
    }

    /** The top of {@code scenewire.yaml}. */
    Mapping settings();

    /** The top of the scene's file. */
    Mapping sceneFile();

    /** The files that libraries bring, in the class path's order. */
    List<LibraryFile> libraryFiles();

    /**
     * Tree-shaking's filter: whether the root keeps this accessor, as it does while tree-shaking is off. A call to any of
     * {@code otherUses} counts as a use too; write {@code name/3} to leave out calls with another number of arguments.
     * Ask in {@code loadConfig}, and drop the entry for a no.
     */
    boolean keeps(String accessor, String... otherUses);

    /** The scene's objects. */
    SceneModel model();

    /** The scene's groups. */
    Groups groups();

    /** The types of the sources and the class path. */
    TypeIndex index();

    /** Where problems go. */
    Diagnostics diagnostics();

    /** The object of the scene file at the path that a node holds. */
    Optional<ObjectModel> object(Node path);

    /** An object's component of the type that a node names. */
    Optional<ComponentModel> component(ObjectModel object, Node typeName);

    /** The prefab that a node names. */
    Optional<Prefab> prefab(Node name);

    /** The class that a node names, in short or in full. */
    Optional<TypeInfo> type(Node name);

    /** Whether a scene can make a component of this class. */
    boolean isComponent(TypeInfo type, Place place);

    /** The field of this name that a scene can set, inherited or not. */
    Optional<FieldInfo> field(TypeInfo type, String name, Place place);

    /** Reads a mapping of field names to values for a component, with paths that start at {@code scope}. */
    List<Blueprint.Setting> fieldValues(TypeInfo type, Mapping fields, ObjectModel scope);
}
