package dev.scenewire.cli;

import dev.scenewire.generator.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The options that say which project a verb works on. */
final class ProjectOptions {
    /** The folder of a project whose jars are libraries without being named. */
    static final String JARS = "jars";

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec command;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "DIR",
            description = "The project. Default: the current folder.")
    private Path folder = Path.of("");

    @Option(
            names = {"--classpath", "-cp"},
            paramLabel = "PATH",
            split = "${sys:path.separator}",
            description = "More jars and class folders, separated by '${sys:path.separator}'.")
    private List<Path> libraries = new ArrayList<>();

    Project project() {
        require(Files.isDirectory(folder), "There is no folder '" + folder + "'");
        return projectIn(folder);
    }

    Project projectIn(Path top) {
        libraries.forEach(entry -> require(Files.exists(entry), "There is no jar or folder '" + entry + "'"));
        List<Path> classPath = new ArrayList<>(libraries);
        classPath.addAll(Installation.jars("game"));
        classPath.addAll(Installation.jarsIn(top.resolve(JARS)));
        return Project.at(top, classPath);
    }

    Path createFolder() {
        require(Files.isDirectory(folder) || folder.toFile().mkdirs(), "Cannot create the folder '" + folder + "'");
        return folder.toAbsolutePath().normalize();
    }

    void require(boolean condition, String message) {
        if (!condition) {
            throw new ParameterException(Objects.requireNonNull(command).commandLine(), message);
        }
    }
}
