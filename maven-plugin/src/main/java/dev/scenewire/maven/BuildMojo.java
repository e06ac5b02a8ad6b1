package dev.scenewire.maven;

import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Generates, compiles, weaves and wires, by running the project's own life cycle as far as {@code wire}. */
@Mojo(name = "build", threadSafe = true)
@Execute(phase = LifecyclePhase.PROCESS_CLASSES)
public final class BuildMojo extends ScenewireMojo {
    @Override
    void executeOnGame() {
        getLog().info("Built into " + layout().classes());
    }
}
