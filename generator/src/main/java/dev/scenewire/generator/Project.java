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
 * @param encoding the Java sources' encoding; Scenewire's own files are always Unicode
 * @param classPath the libraries, the runtime among them, without {@code classes}
 * @param compilerOptions more options for javac, where the generator runs it
 * @param generatedSources where generated Java goes
 * @param classes where compiled classes and baked scenes go
 */
public record Project(
        Path folder,
        List<Path> sourceFolders,
        Charset encoding,
        List<Path> classPath,
        List<String> compilerOptions,
        Path generatedSources,
        Path classes) {

    /** A project in the standard layout, which builds into {@code target}. */
    public static Project at(Path folder, List<Path> classPath) {
        Path base = folder.toAbsolutePath().normalize();
        return new Project(
                base,
                List.of(base.resolve("src/main/java")),
                StandardCharsets.UTF_8,
                classPath.stream().map(Path::toAbsolutePath).toList(),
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
}
