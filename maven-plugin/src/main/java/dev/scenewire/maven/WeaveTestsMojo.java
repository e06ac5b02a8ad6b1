package dev.scenewire.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Weaves the compiled tests, so that they meet the same wrappers as the game does. As the last goal of a build, it also
 * checks the run-time dependencies and the classes that were compiled after {@code wire}.
 */
@Mojo(
        name = WeaveTestsMojo.GOAL,
        defaultPhase = LifecyclePhase.PROCESS_TEST_CLASSES,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class WeaveTestsMojo extends ScenewireMojo {
    static final String GOAL = "weave-tests";

    /** Where the tests are not compiled, any classes of theirs are stale. */
    @Parameter(property = "maven.test.skip", defaultValue = "false")
    private boolean skip;

    @Override
    void executeOnGame() throws MojoFailureException {
        if (skip) {
            build().checkClassPath();
        } else {
            build().weaveTests();
        }
    }

    @Override
    void executeOnLibrary() throws MojoFailureException {
        executeOnGame();
    }
}
