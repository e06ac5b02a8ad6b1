package dev.scenewire.cli;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Outcome;
import dev.scenewire.generator.Project;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Shows a verb's progress, and then its diagnostics, on standard error. */
final class Terminal {
    private Terminal() {}

    static Outcome run(Project project, Function<Generator, Outcome> verb) {
        Outcome outcome;
        try (Progress progress = new Progress()) {
            outcome = verb.apply(new Generator(project, progress::startStage));
        } catch (OutOfMemoryError exhausted) {
            outcome = outOfMemory(project);
        }
        show(outcome);
        return outcome;
    }

    static Outcome outOfMemory(Project project) {
        Diagnostic error = Diagnostic.error(
                Place.of(project.folder().toString()),
                "the build ran out of memory",
                "give it more, as in JAVA_OPTS=-Xmx4g");
        return new Outcome(List.of(error), Map.of(), Optional.empty());
    }

    static void show(Outcome outcome) {
        outcome.diagnostics().forEach(System.err::println);
        if (outcome.failed()) {
            System.err.println(outcome.errorCount() + (outcome.errorCount() == 1 ? " error" : " errors"));
        }
    }
}
