package dev.scenewire.generator.internal.pass;

import dev.scenewire.diagnostic.Place;
import dev.scenewire.generator.internal.AbortException;
import dev.scenewire.generator.module.GeneratorModule;
import dev.scenewire.generator.report.Diagnostics;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** A fresh instance of every module, in running order. One that throws is reported, and sits out the later steps. */
public final class Modules {
    public interface Step {
        void run(GeneratorModule module) throws IOException;
    }

    private final List<GeneratorModule> working = new ArrayList<>();
    private final IdentityHashMap<GeneratorModule, String> names = new IdentityHashMap<>();
    private final Place place;
    private final Diagnostics diagnostics;

    Modules(ClassLoader loader, Place place, Diagnostics diagnostics) {
        this.place = place;
        this.diagnostics = diagnostics;
        try {
            ServiceLoader.load(GeneratorModule.class, loader).stream().forEach(this::create);
        } catch (ServiceConfigurationError | LinkageError failure) {
            diagnostics.error(
                    place, "a generator module cannot be loaded: " + failure.getMessage(), "mend or remove its jar");
        }
        IdentityHashMap<GeneratorModule, Integer> orders = new IdentityHashMap<>();
        each("name", module -> names.put(module, Objects.requireNonNull(module.name())));
        each("order", module -> orders.put(module, module.order()));
        working.sort(Comparator.comparingInt((GeneratorModule module) -> orders.getOrDefault(module, 0))
                .thenComparing(module -> module.getClass().getName()));
    }

    public void each(String stepName, Step step) {
        for (GeneratorModule module : List.copyOf(working)) {
            try {
                step.run(module);
            } catch (AbortException | OutOfMemoryError fatal) {
                throw fatal;
            } catch (Exception | Error failure) {
                working.remove(module);
                report(names.getOrDefault(module, module.getClass().getName()), stepName, failure);
            }
        }
    }

    private void create(ServiceLoader.Provider<GeneratorModule> provider) {
        try {
            working.add(provider.get());
        } catch (ServiceConfigurationError failure) {
            report(
                    provider.type().getName(),
                    "its constructor",
                    Objects.requireNonNullElse(failure.getCause(), failure));
        }
    }

    private void report(String module, String stepName, Throwable failure) {
        StackTraceElement[] frames = failure.getStackTrace();
        diagnostics.error(
                place,
                "the " + module + " module failed in " + stepName + ": " + failure,
                "tell its author" + (frames.length == 0 ? "" : "; it was thrown in " + frames[0]));
    }
}
