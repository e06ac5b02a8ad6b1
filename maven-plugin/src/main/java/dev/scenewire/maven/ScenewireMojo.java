package dev.scenewire.maven;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Describes the Maven project to the generator, and shows what the generator found. */
abstract class ScenewireMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    /** Marks a library: it has behaviours but no scene, so its classes are only woven. */
    @Parameter(property = "scenewire.library", defaultValue = "false")
    boolean library;

    /** The encoding of the Java sources. */
    @Parameter(defaultValue = "${project.build.sourceEncoding}")
    private @Nullable String encoding;

    /** The Java release to compile for, in the goals that compile by themselves. */
    @Parameter(defaultValue = "${maven.compiler.release}")
    private @Nullable String release;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (project.getPackaging().equals("pom")) {
            return;
        }
        if (library) {
            executeOnLibrary();
        } else {
            executeOnGame();
        }
    }

    abstract void executeOnGame() throws MojoExecutionException, MojoFailureException;

    void executeOnLibrary() throws MojoFailureException {
        getLog().info("Nothing to do: a library has no scene");
    }

    final Path generatedSources() {
        return Path.of(project.getBuild().getDirectory(), "generated-sources", "scenewire");
    }

    final Path classes() {
        return Path.of(project.getBuild().getOutputDirectory());
    }

    final List<Path> classesAndLibraries() {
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

    final Generator generator() {
        return generator(getLog()::info);
    }

    final Generator generator(Consumer<String> progress) {
        return new Generator(describe(project.getCompileSourceRoots(), libraries(), classes()), progress);
    }

    final Generator generatorForTests() {
        Path testClasses = Path.of(project.getBuild().getTestOutputDirectory());
        return new Generator(
                describe(project.getTestCompileSourceRoots(), classesAndLibraries(), testClasses), getLog()::info);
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
                        .filter(ScenewireMojo::isPlainCopy)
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

    /** Logs every diagnostic, then fails the build if one is an error. */
    final Outcome report(Outcome outcome) throws MojoFailureException {
        log(outcome, this::isNew);
        if (outcome.failed()) {
            long count = outcome.errorCount();
            throw new MojoFailureException(
                    "Scenewire found " + count + (count == 1 ? " error" : " errors") + ", listed above");
        }
        return outcome;
    }

    /** Logs every error, and the warnings that are {@code wanted}. */
    final void log(Outcome outcome, Predicate<Diagnostic> wanted) {
        for (Diagnostic diagnostic : outcome.diagnostics()) {
            if (diagnostic.isError()) {
                getLog().error(diagnostic.toString());
            } else if (wanted.test(diagnostic)) {
                getLog().warn(diagnostic.toString());
            }
        }
    }

    /** Each pass finds the warnings of the one before it again. The context is shared with forked lifecycles too. */
    @SuppressWarnings("unchecked")
    private boolean isNew(Diagnostic warning) {
        return getPluginContext().put(warning.toString(), true) == null;
    }
}
