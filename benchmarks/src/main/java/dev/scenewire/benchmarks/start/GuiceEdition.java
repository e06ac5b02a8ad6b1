package dev.scenewire.benchmarks.start;

import java.nio.file.Path;
import java.util.List;

/** Singletons with {@code @Inject} constructors, each bound when it is first asked for. */
final class GuiceEdition extends PlainEdition {
    GuiceEdition() {
        super(true);
    }

    @Override
    public String name() {
        return "Guice";
    }

    @Override
    public List<Path> libraries() {
        return Jars.named("guice", "aopalliance", "failureaccess", "guava", "jakarta.inject-api");
    }

    /** A generated class for each constructor does not pay where each is called once. */
    @Override
    public List<String> runFlags() {
        return List.of("-Dguice_bytecode_gen_option=DISABLED", "-Dguice_include_stack_traces=OFF");
    }

    @Override
    String writeWiring(List<Part> parts, GameFiles files) {
        StringBuilder main = new StringBuilder("""
                com.google.inject.Injector injector = com.google.inject.Guice.createInjector();
                Tally tally = injector.getInstance(Tally.class);
                """);
        parts.forEach(part -> main.append(start(part, "injector.getInstance(" + part.name() + ".class)")));
        return main.toString();
    }
}
