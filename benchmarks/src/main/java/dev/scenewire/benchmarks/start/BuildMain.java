package dev.scenewire.benchmarks.start;

import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Makes the call that {@code scenewire build} does, on the current folder. The arguments are the game's libraries. */
public final class BuildMain {
    private BuildMain() {}

    public static void main(String[] libraries) {
        Project project =
                Project.at(Path.of(""), Stream.of(libraries).map(Path::of).toList());
        Outcome outcome = new Generator(project, stage -> {}).build();
        outcome.diagnostics().forEach(System.err::println);
        System.exit(outcome.failed() ? 1 : 0);
    }
}
