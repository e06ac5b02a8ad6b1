package dev.scenewire.generator;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a project's input and output are. Every path is absolute.
 *
 * @param folder the project's own folder, from which diagnostics name their files
 * @param sourceFolders the Java sources, without {@code generatedSources}
 * @param testFolders the tests' sources, in which tree-shaking looks for uses too
 * @param resourceFolders what a build copies beside the classes
 * @param encoding the Java sources' encoding; Scenewire's own files are always Unicode
 * @param classPath the libraries, the runtime among them, without {@code classes}
 * @param compilerOptions more options for javac, where the generator runs it
 * @param buildFolder the folder of all output, which can be deleted at any time
 * @param generatedSources where generated Java goes
 * @param classes where compiled classes and baked scenes go
 * @param sharesClasses whether another tool also puts files there, which a build must then leave alone
 */
public record Project(
        Path folder,
        List<Path> sourceFolders,
        List<Path> testFolders,
        List<Path> resourceFolders,
        Charset encoding,
        List<Path> classPath,
        List<String> compilerOptions,
        Path buildFolder,
        Path generatedSources,
        Path classes,
        boolean sharesClasses) {

    /** A project whose tests, resources and build folder are in the standard places. */
    public Project(
            Path folder,
            List<Path> sourceFolders,
            Charset encoding,
            List<Path> classPath,
            List<String> compilerOptions,
            Path generatedSources,
            Path classes) {
        this(
                folder,
                sourceFolders,
                List.of(folder.resolve("src/test/java")),
                List.of(folder.resolve("src/main/resources")),
                encoding,
                classPath,
                compilerOptions,
                folder.resolve("target"),
                generatedSources,
                classes,
                false);
    }

    /** A project in the standard layout, which builds into {@code target}. */
    public static Project at(Path folder, List<Path> classPath) {
        Path base = folder.toAbsolutePath().normalize();
        return new Project(
                base,
                List.of(base.resolve("src/main/java")),
                StandardCharsets.UTF_8,
                classPath.stream()
                        .map(entry -> entry.toAbsolutePath().normalize())
                        .toList(),
                List.of(),
                base.resolve("target/generated-sources/scenewire"),
                base.resolve("target/classes"));
    }

    /** The folder of the settings, scenes and prefabs. */
    public Path scenewireFolder() {
        return folder.resolve("src/main/scenewire");
    }

    /** The project's settings. */
    public Path settingsFile() {
        return scenewireFolder().resolve("scenewire.yaml");
    }

    /** Tree-shaking's history. */
    public Path lockFile() {
        return scenewireFolder().resolve("scenewire.lock");
    }

    /** Where the generator keeps its own notes between passes. */
    public Path stateFolder() {
        return buildFolder.resolve("scenewire");
    }
}
