package dev.scenewire.maven;

import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * What all goals share. Maven reads a goal's signatures before it runs it, so none may name a class of the generator:
 * an old JDK would fail to load that before it got its message.
 */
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
        String version = System.getProperty("java.specification.version");
        if (Double.parseDouble(version) < 17) {
            throw new MojoFailureException("Scenewire needs JDK 17 or later, and Maven runs on " + version
                    + ". Point JAVA_HOME, or your IDE's JDK for Maven, at a newer one.");
        }
        if (project.getPackaging().equals("pom")) {
            return;
        }
        try {
            if (library) {
                executeOnLibrary();
            } else {
                executeOnGame();
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    abstract void executeOnGame() throws MojoExecutionException, MojoFailureException, InterruptedException;

    void executeOnLibrary() throws MojoFailureException {
        getLog().info("Nothing to do: a library has no scene");
    }

    final Layout layout() {
        return new Layout(project, encoding, release);
    }

    @SuppressWarnings("unchecked")
    final MavenBuild build() {
        return new MavenBuild(layout(), getLog(), new Report(getLog(), getPluginContext()));
    }
}
