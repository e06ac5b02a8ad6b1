package dev.scenewire.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Shows each scene's accessors, slot counts and start order, and changes nothing. */
@Mojo(name = "explain", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
public final class ExplainMojo extends ScenewireMojo {
    /** Prints JSON, for tools. */
    @Parameter(property = "scenewire.json", defaultValue = "false")
    private boolean json;

    @Override
    void executeOnGame() throws MojoFailureException {
        build().explain(json);
    }
}
