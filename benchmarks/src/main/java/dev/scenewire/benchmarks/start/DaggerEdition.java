package dev.scenewire.benchmarks.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One component of singletons with {@code @Inject} constructors. */
final class DaggerEdition extends PlainEdition {
    DaggerEdition() {
        super(true);
    }

    @Override
    public String name() {
        return "Dagger";
    }

    @Override
    public List<Path> libraries() {
        return Jars.named("dagger", "jakarta.inject-api", "javax.inject");
    }

    /** With {@code fastInit} the game loads no factory class for each component. */
    @Override
    List<String> processorOptions() {
        List<Path> processor = Jars.named(
                "dagger-compiler",
                "dagger-spi",
                "dagger",
                "failureaccess",
                "guava",
                "jakarta.inject-api",
                "javapoet",
                "javax.inject",
                "kotlin-metadata-jvm",
                "kotlin-reflect",
                "kotlin-stdlib",
                "kotlinpoet",
                "symbol-processing-api");
        return List.of(
                "-processorpath",
                Jars.path(processor),
                "-Adagger.fastInit=enabled",
                "-Adagger.formatGeneratedSource=disabled");
    }

    @Override
    String writeWiring(List<Part> parts, GameFiles files) throws IOException {
        StringBuilder component = new StringBuilder("Tally tally();\n");
        StringBuilder main = new StringBuilder("Game game = DaggerGame.create();\nTally tally = game.tally();\n");
        for (Part part : parts) {
            component.append("%s the%s();\n".formatted(part.name(), part.name()));
            main.append(start(part, "game.the" + part.name() + "()"));
        }
        files.writeClass(
                "Game", "@jakarta.inject.Singleton\n@dagger.Component\ninterface Game {\n" + component + "}\n");
        return main.toString();
    }
}
