package dev.scenewire.maven;

import dev.scenewire.configure.ConfigureWindow;
import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Describes the Maven project to the generator, and shows what the generator found. */
final class MavenBuild {
    private final MavenProject project;
    private final @Nullable String encoding;
    private final @Nullable String release;
    private final Log log;
    private final Map<Object, Object> context;

    MavenBuild(
            MavenProject project,
            @Nullable String encoding,
            @Nullable String release,
            Log log,
            Map<Object, Object> context) {
        this.project = project;
        this.encoding = encoding;
        this.release = release;
        this.log = log;
        this.context = context;
    }

    Path generatedSources() {
        return Path.of(project.getBuild().getDirectory(), "generated-sources", "scenewire");
    }

    Path classes() {
        return Path.of(project.getBuild().getOutputDirectory());
    }

    List<Path> classesAndLibraries() {
        List<Path> classPath = new ArrayList<>(List.of(classes()));
        classPath.addAll(libraries());
        return classPath;
    }

    private List<Path> libraries() {
        return project.getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .map(Artifact::getFile)
                .map(File::toPath)
                .toList();
    }

    Generator generator() {
        return generator(log::info);
    }

    private Generator generator(Consumer<String> progress) {
        return new Generator(game(), progress);
    }

    private Project game() {
        return describe(project.getCompileSourceRoots(), libraries(), classes());
    }

    Generator generatorForTests() {
        Path testClasses = Path.of(project.getBuild().getTestOutputDirectory());
        return new Generator(
                describe(project.getTestCompileSourceRoots(), classesAndLibraries(), testClasses), log::info);
    }

    private Project describe(List<String> sourceRoots, List<Path> classPath, Path classes) {
        Path folder = project.getBasedir().toPath();
        // The compiler adds the annotation processors' folder as it runs, and both passes must see the same sources.
        List<Path> notSources = List.of(generatedSources(), generatedSources().resolveSibling("annotations"));
        return new Project(
                folder,
                sourceRoots.stream()
                        .map(folder::resolve)
                        .filter(root -> !notSources.contains(root))
                        .toList(),
                project.getTestCompileSourceRoots().stream()
                        .map(folder::resolve)
                        .toList(),
                project.getResources().stream()
                        .filter(MavenBuild::isPlainCopy)
                        .map(resource -> folder.resolve(resource.getDirectory()))
                        .toList(),
                encoding == null ? StandardCharsets.UTF_8 : Charset.forName(encoding),
                classPath,
                release == null ? List.of() : List.of("--release", release),
                Path.of(project.getBuild().getDirectory()),
                generatedSources(),
                classes,
                true);
    }

    private static boolean isPlainCopy(Resource resource) {
        return !resource.isFiltering()
                && resource.getTargetPath() == null
                && resource.getIncludes().isEmpty()
                && resource.getExcludes().isEmpty();
    }

    /** Runs a verb on the main sources, and reports. */
    Outcome run(Function<Generator, Outcome> verb) throws MojoFailureException {
        return report(verb.apply(generator()));
    }

    void watch() throws MojoFailureException, InterruptedException {
        report(generator(log::debug).watch(outcome -> {
            show(outcome, warning -> true);
            log.info((outcome.failed() ? "Build failed" : "Up to date") + ". Watching for changes.");
        }));
    }

    void configure(int port, boolean openBrowser) throws MojoFailureException, InterruptedException {
        try (ConfigureWindow window = new ConfigureWindow(game(), port)) {
            window.serve(openBrowser, log::info);
        } catch (IOException failure) {
            throw new MojoFailureException(failure.getMessage(), failure);
        }
    }

    /** Logs every diagnostic, then fails the build if one is an error. */
    Outcome report(Outcome outcome) throws MojoFailureException {
        show(outcome, this::isNew);
        if (outcome.failed()) {
            long count = outcome.errorCount();
            throw new MojoFailureException(
                    "Scenewire found " + count + (count == 1 ? " error" : " errors") + ", listed above");
        }
        return outcome;
    }

    /** Logs every error, and the warnings that are {@code wanted}. */
    private void show(Outcome outcome, Predicate<Diagnostic> wanted) {
        for (Diagnostic diagnostic : outcome.diagnostics()) {
            if (diagnostic.isError()) {
                log.error(diagnostic.toString());
            } else if (wanted.test(diagnostic)) {
                log.warn(diagnostic.toString());
            }
        }
    }

    /** Each pass finds the warnings of the one before it again. The context is shared with forked lifecycles too. */
    private boolean isNew(Diagnostic warning) {
        return context.put(warning.toString(), true) == null;
    }
}
