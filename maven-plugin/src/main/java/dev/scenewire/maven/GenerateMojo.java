package dev.scenewire.maven;

import dev.scenewire.generator.Generator;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes each scene's root, and adds it to the sources to compile. */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class GenerateMojo extends ScenewireMojo {
    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    /** Stops the warnings of entries that are gone, where the goal is called by name. */
    @Parameter(property = "scenewire.accept", defaultValue = "false")
    private boolean accept;

    @Override
    void executeOnGame() throws MojoFailureException {
        project.addCompileSourceRoot(layout().generatedSources().toString());
        if (execution.getSource() != MojoExecution.Source.CLI) {
            build().run(Generator::beforeCompile);
        } else {
            build().run(accept ? Generator::generateAndAccept : Generator::generate);
        }
    }
}
