package dev.scenewire.generator.module;

import com.palantir.javapoet.ClassName;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.form.Form;
import dev.scenewire.generator.index.TypeIndex;
import dev.scenewire.generator.report.Explanation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One concern of the generator. Modules are found with {@link java.util.ServiceLoader}, and each pass makes a new one
 * for each scene, so a module keeps what it has read in its own fields. The steps run in the order written here, each
 * on every module before the next. An exception becomes an error that names the module.
 */
public interface GeneratorModule {
    /** The precedence of the root's own members. */
    int RESERVED_PRECEDENCE = Integer.MAX_VALUE;

    /** The name in messages. */
    default String name() {
        return getClass().getSimpleName().replaceFirst("(?<=.)Module$", "");
    }

    /**
     * Where this module runs within each step: lower first, then by class name. A module that adds objects or templates
     * keeps the default, so that pools are filled (100) and the rest constructed (200) after it.
     */
    default int order() {
        return 0;
    }

    /** The top-level keys of {@code scenewire.yaml} that this module reads. A key that nobody reads is an error. */
    default Set<String> settingsKeys() {
        return Set.of();
    }

    /** The top-level keys of a scene file that this module reads. */
    default Set<String> sceneKeys() {
        return Set.of();
    }

    /** The top-level keys of a {@link LibraryFile} that this module reads. */
    default Set<String> libraryKeys() {
        return Set.of();
    }

    /** The classes that this module will generate, each with its superclass, for the index to know beforehand. */
    default Map<ClassName, ClassName> generatedTypes(SceneId scene) {
        return Map.of();
    }

    /** Reads and resolves all that the module needs. */
    void loadConfig(ModuleContext context) throws IOException;

    /** The members of the root that this module claims, each with the place of the entry that asks for it. */
    default Map<String, Place> exposedNames() {
        return Map.of();
    }

    /** The higher precedence keeps a name that several modules claim. In a tie at the top, all drop it. */
    default int namePrecedence() {
        return 0;
    }

    /** Gives up the names that this module has lost. */
    default void excludeNames(Set<String> names) {}

    /**
     * What the module has resolved, each with how much it stands for. A pass that finds less than the last has broken
     * sources, or warns of what is gone. By default these are its names, with 1 for each.
     */
    default Map<String, Long> entries() {
        return exposedNames().keySet().stream().collect(Collectors.toMap(name -> name, name -> 1L));
    }

    /** Files and folders, beyond the project's YAML and sources, whose change should trigger a pass. They need not exist. */
    default Set<Path> watchedFiles() {
        return Set.of();
    }

    /** Binary names of component classes whose change should trigger a pass. The library that has one is watched. */
    default Set<String> watchedComponentTypes() {
        return Set.of();
    }

    /** Adds members and start-up steps to the root, and files of the module's own. */
    default void generateCode(ModuleContext context, RootCode root) {}

    /** Describes what the module made of the scene. Runs only for {@code explain}. */
    default void explain(ModuleContext context, Explanation explanation) {}

    /** Runs once the generated code has compiled. True asks for another pass; there are three at most. */
    default boolean afterFilesStable(ModuleContext context, TypeIndex compiled) throws IOException {
        return false;
    }

    /** Resolves the scene against the compiled classes. Returns resources to put beside them, by path. */
    default Map<String, byte[]> wire(ModuleContext context, TypeIndex compiled) throws IOException {
        return Map.of();
    }

    /** The module's tab in the Configure window. */
    default Optional<Tab> tab() {
        return Optional.empty();
    }

    /** Describes what is on that tab. Runs only for the window, which shows each edit's effect with a new pass. */
    default void form(ModuleContext context, Form form) throws IOException {}
}
