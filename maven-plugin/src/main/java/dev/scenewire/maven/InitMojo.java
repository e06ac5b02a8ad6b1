package dev.scenewire.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Adds Scenewire's files to a project that lacks them, and overwrites nothing. */
@Mojo(name = "init", requiresDependencyResolution = ResolutionScope.COMPILE, threadSafe = true)
public final class InitMojo extends ScenewireMojo {
    @Override
    void executeOnGame() throws MojoFailureException {
        build().init();
    }
}
