package dev.scenewire.cli;

import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import java.nio.file.Files;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Builds on each change, and ends each build with a line that says how it went. */
@Command(name = "watch", description = "Builds, and again on each change, until it is stopped.")
final class WatchCommand implements Callable<Integer> {
    @Mixin
    private ProjectOptions options = new ProjectOptions();

    private @Nullable Progress progress;

    @Override
    public Integer call() throws InterruptedException {
        Project project = options.project();
        try {
            Generator generator = new Generator(project, stage -> progress().startStage(stage));
            Terminal.show(generator.watch(outcome -> finish(project, outcome)));
        } catch (OutOfMemoryError exhausted) {
            Terminal.show(Terminal.outOfMemory(project));
        }
        return 1;
    }

    private Progress progress() {
        if (progress == null) {
            progress = new Progress();
        }
        return progress;
    }

    private void finish(Project project, Outcome outcome) {
        long millis = progress().elapsedMillis();
        progress().close();
        progress = null;
        Terminal.show(outcome);
        String result = outcome.failed() ? "Build failed" : "Built in " + millis + " ms";
        System.err.println((outcome.failed() || Files.exists(project.settingsFile()) ? result + ". " : "")
                + "Watching for changes.");
    }
}
