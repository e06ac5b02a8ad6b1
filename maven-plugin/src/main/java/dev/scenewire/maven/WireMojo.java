package dev.scenewire.maven;

import dev.scenewire.generator.Generator;
import java.nio.file.Files;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Weaves the compiled classes and bakes each scene beside them. */
@Mojo(
        name = "wire",
        defaultPhase = LifecyclePhase.PROCESS_CLASSES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class WireMojo extends ScenewireMojo {
    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    @Override
    void executeOnGame() throws MojoFailureException {
        build().run(Generator::afterCompile);
        requireWovenTests();
    }

    @Override
    void executeOnLibrary() throws MojoFailureException {
        build().run(Generator::weaveLibrary);
        requireWovenTests();
    }

    private void requireWovenTests() throws MojoFailureException {
        boolean hasTests = project.getTestCompileSourceRoots().stream()
                .map(project.getBasedir().toPath()::resolve)
                .anyMatch(Files::isDirectory);
        boolean woven = execution.getPlugin().getExecutions().stream()
                .anyMatch(other -> other.getGoals().contains(WeaveTestsMojo.GOAL));
        if (hasTests && !woven) {
            throw new MojoFailureException(
                    "The tests are not woven, so their reads and writes of fields go past every wrapper."
                            + " Add <goal>" + WeaveTestsMojo.GOAL + "</goal> beside <goal>wire</goal>.");
        }
    }
}
