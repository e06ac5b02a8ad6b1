package dev.scenewire.configure;

import dev.scenewire.diagnostic.Diagnostic;
import dev.scenewire.generator.Generator;
import dev.scenewire.generator.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** A project on disk, in the package {@code game}. */
final class Game {
    static final String SETTINGS = "src/main/scenewire/scenewire.yaml";
    static final String SCENE = "src/main/scenewire/main.scene.yaml";

    final Path folder;
    private final List<Path> classPath =
            new ArrayList<>(List.of(homeOf(dev.scenewire.World.class), homeOf(org.slf4j.Logger.class)));

    Game(Path folder) {
        this.folder = folder;
    }

    /** Java alone, with nothing of Scenewire's. */
    Game withSources() {
        return java("Timer", "public class Timer extends Behaviour { public float seconds; }")
                .java("Coin", "public class Coin extends Behaviour { public int value; }")
                .java("Board", "public class Board extends Behaviour { public String title; }")
                .java(
                        "Referee",
                        "public class Referee extends Behaviour { @WirePool public Timer timer; public Board board; }");
    }

    Game withScene(String yaml) {
        return withSources()
                .write(SETTINGS, "package: game\nscenes: [main]\n")
                .write("src/main/scenewire/prefabs/coin.prefab.yaml", "components: {Coin: }\n")
                .write("src/main/scenewire/prefabs/timer.prefab.yaml", "components: {Timer: }\n")
                .write(SCENE, yaml);
    }

    Game withLibrary(Path entry) {
        classPath.add(entry);
        return this;
    }

    Game java(String name, String code) {
        return write("src/main/java/game/" + name + ".java", "package game;\nimport dev.scenewire.*;\n" + code + "\n");
    }

    Game write(String file, String text) {
        try {
            PathUtils.createParentDirectories(folder.resolve(file));
            Files.writeString(folder.resolve(file), text);
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    String read(String file) throws IOException {
        return Files.readString(folder.resolve(file));
    }

    Project project() {
        return Project.at(folder, classPath);
    }

    Generator generator() {
        return new Generator(project(), stage -> {});
    }

    List<Diagnostic> build() {
        return generator().build().diagnostics();
    }

    private static Path homeOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
