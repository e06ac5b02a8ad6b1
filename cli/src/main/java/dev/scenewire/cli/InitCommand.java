package dev.scenewire.cli;

import dev.scenewire.cli.NewProject.Template;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Makes a new project, or gives one that exists what it lacks. */
@Command(
        name = "init",
        description = "Makes a working project, or adds Scenewire's files to an existing one. Overwrites nothing.")
final class InitCommand implements Callable<Integer> {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    @Option(
            names = "--build",
            paramLabel = "maven|gradle|none",
            description = "What builds the project. Default: maven, or gradle for libGDX.")
    private @Nullable BuildTool tool;

    @Option(
            names = "--template",
            paramLabel = "headless|libgdx",
            description = "What a new project starts as. Default: headless.")
    private @Nullable Template template;

    @Option(
            names = "--package",
            paramLabel = "NAME",
            description = "The Java package. Default: the sources' own, or game.")
    private @Nullable String packageName;

    @Override
    public Integer call() {
        options.require(
                packageName == null || isUsable(packageName),
                "'" + Diagnostic.printable(String.valueOf(packageName))
                        + "' cannot be the package; write one such as com.example.game");
        Path folder = options.createFolder();
        try {
            return ExistingProject.isIn(folder) ? addTo(folder) : create(folder);
        } catch (IOException failure) {
            System.err.println(folder + ": error: a file cannot be read or written: " + failure);
            System.err.println("  check that you may write here and that the disk has room");
            return 1;
        }
    }

    private int create(Path folder) throws IOException {
        Template start = Objects.requireNonNullElse(template, Template.HEADLESS);
        BuildTool chosen =
                Objects.requireNonNullElse(tool, start == Template.LIBGDX ? BuildTool.GRADLE : BuildTool.MAVEN);
        NewProject project = new NewProject(folder, chosen, start, Objects.requireNonNullElse(packageName, "game"));
        project.write().forEach(kept -> System.err.println("Kept your " + folder.relativize(kept) + "."));
        if (!setUp(project.core(), chosen)) {
            return 1;
        }
        System.err.println("Made a project. In its folder, test it and run it with:");
        project.commands().forEach(command -> System.err.println("  " + command));
        remindToInstall(chosen);
        return 0;
    }

    private int addTo(Path folder) throws IOException {
        if (template != null) {
            System.err.println("This folder has a project already, so it gets Scenewire's files and no template.");
        }
        BuildTool used = BuildTool.usedIn(folder).orElse(Objects.requireNonNullElse(tool, BuildTool.NONE));
        ExistingProject project = new ExistingProject(folder, used);
        List<Path> candidates = project.candidates();
        options.require(
                candidates.size() == 1,
                "This build has several projects. Name the one that is to have the scenes, as in: scenewire init "
                        + candidates.get(0));
        boolean done = setUp(candidates.get(0), used);
        String lines = project.linesToAdd(candidates.get(0));
        if (!lines.isEmpty()) {
            System.out.print(lines);
            remindToInstall(used);
        }
        return done ? 0 : 1;
    }

    /** Gradle has an output folder of its own, and generates into it as soon as it builds. */
    private boolean setUp(Path core, BuildTool builder) {
        Function<Generator, Outcome> verb = generator ->
                builder == BuildTool.GRADLE ? generator.addMissingFiles(packageName) : generator.init(packageName);
        return !Terminal.run(options.projectIn(core), verb).failed();
    }

    private static void remindToInstall(BuildTool builder) {
        if (builder != BuildTool.NONE) {
            System.err.println("The build takes Scenewire from your local Maven repository, where 'install' puts it.");
        }
    }

    /** Plain letters only, as it also becomes a Maven group and stands in build scripts and YAML. */
    private static boolean isUsable(String name) {
        return SourceVersion.isName(name) && name.matches("[\\w.]+") && !(name + ".").startsWith("java.");
    }
}
