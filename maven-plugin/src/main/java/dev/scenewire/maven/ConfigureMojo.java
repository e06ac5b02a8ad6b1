package dev.scenewire.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Opens the Configure window in a browser, until Maven is stopped. */
@Mojo(name = "configure", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
public final class ConfigureMojo extends ScenewireMojo {
    /** Where to listen; 0 for any free port. */
    @Parameter(property = "scenewire.port", defaultValue = "0")
    private int port;

    /** Only print the address. */
    @Parameter(property = "scenewire.noOpen", defaultValue = "false")
    private boolean noOpen;

    @Override
    void executeOnGame() throws MojoFailureException, InterruptedException {
        build().configure(port, !noOpen);
    }
}
