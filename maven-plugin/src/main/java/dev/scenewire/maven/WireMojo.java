package dev.scenewire.maven;

import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Weaves the compiled classes and bakes each scene beside them. */
@Mojo(
        name = "wire",
        defaultPhase = LifecyclePhase.PROCESS_CLASSES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class WireMojo extends ScenewireMojo {
    @Override
    void executeOnGame() throws MojoFailureException {
        report(generator().afterCompile());
    }

    @Override
    void executeOnLibrary() throws MojoFailureException {
        report(generator().weaveLibrary());
    }
}
