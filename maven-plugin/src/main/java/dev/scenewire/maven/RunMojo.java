package dev.scenewire.maven;

import dev.scenewire.generator.GameProcess;
import java.io.IOException;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Builds, then runs the game in a JVM of its own. */
@Mojo(name = "run", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class RunMojo extends ScenewireMojo {
    /** The class to run, in place of {@code main} in {@code scenewire.yaml}. */
    @Parameter(property = "scenewire.main")
    private @Nullable String mainClass;

    /** The game's arguments; separated by commas on the command line. */
    @Parameter(property = "scenewire.args")
    private List<String> arguments = List.of();

    @Override
    void executeOnGame() throws MojoExecutionException, MojoFailureException, InterruptedException {
        String main = build().findMain(mainClass);
        try {
            int status = GameProcess.run(layout().classesAndLibraries(), List.of(), main, arguments);
            if (status != 0) {
                throw new MojoFailureException(main + " exited with status " + status);
            }
        } catch (IOException failure) {
            throw new MojoExecutionException("Cannot start " + main, failure);
        }
    }
}
