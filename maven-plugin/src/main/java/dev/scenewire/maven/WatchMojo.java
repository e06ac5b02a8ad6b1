package dev.scenewire.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Builds, and again on each change, until Maven is stopped. It compiles by itself, without annotation processors. */
@Mojo(name = "watch", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
public final class WatchMojo extends ScenewireMojo {
    @Override
    void executeOnGame() throws MojoFailureException, InterruptedException {
        build().watch();
    }
}
