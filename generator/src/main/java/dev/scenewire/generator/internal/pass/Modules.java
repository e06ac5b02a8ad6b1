package dev.scenewire.generator.internal.pass;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.LimitException;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** A fresh instance of every module, in running order. One that throws is reported, and sits out the later steps. */
final class Modules {
    interface Step {
        void run(GeneratorModule module) throws IOException;
    }

    private final List<GeneratorModule> working = new ArrayList<>();
    private final Place place;
    private final Diagnostics diagnostics;

    Modules(ClassLoader loader, Place place, Diagnostics diagnostics) {
        this.place = place;
        this.diagnostics = diagnostics;
        try {
            ServiceLoader.load(GeneratorModule.class, loader).forEach(working::add);
        } catch (ServiceConfigurationError | LinkageError failure) {
            diagnostics.error(
                    place, "a generator module cannot be loaded: " + failure.getMessage(), "mend or remove its jar");
        }
        working.sort(Comparator.comparingInt(GeneratorModule::order)
                .thenComparing(module -> module.getClass().getName()));
    }

    void each(String stepName, Step step) {
        for (GeneratorModule module : List.copyOf(working)) {
            try {
                step.run(module);
            } catch (LimitException limit) {
                throw limit;
            } catch (IOException | RuntimeException | LinkageError | AssertionError failure) {
                working.remove(module);
                StackTraceElement[] frames = failure.getStackTrace();
                diagnostics.error(
                        place,
                        "the " + module.name() + " module failed in " + stepName + ": " + failure,
                        "tell its author" + (frames.length == 0 ? "" : "; it was thrown in " + frames[0]));
            }
        }
    }
}
