package dev.scenewire;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Consumer;

/** A world that saves its memory to a file of the test's. */
final class SavedGame implements AutoCloseable {
    final TestRoot root;
    final Memory memory;

    SavedGame(Path file) {
        root = new TestRoot(WorldSettings.defaults().withRethrow(true).withMemoryFile(file), null);
        memory = new Memory(root, "unused");
    }

    /** With a limit on a tick that a test can wait for. The first world to use the file decides. */
    SavedGame(Path file, int tickLimitSeconds) {
        root = new TestRoot(WorldSettings.defaults().withRethrow(true).withMemoryFile(file), null);
        memory = new Memory(root, "unused", tickLimitSeconds);
    }

    /** Opens a world, uses its memory and closes it. */
    static void play(Path file, Consumer<Memory> use) {
        try (SavedGame game = new SavedGame(file)) {
            use.accept(game.memory);
        }
    }

    /** What a new world finds. */
    static <T> T read(Path file, MemoryKey<T> key) {
        try (SavedGame game = new SavedGame(file)) {
            return game.memory.get(key);
        }
    }

    /** Runs the code inside one tick. */
    void tick(Runnable code) {
        root.world().post(code);
        root.tick();
    }

    /** What the file holds now, without the unsaved changes that this process's worlds would show. */
    static <T> T onDisk(Path file, MemoryKey<T> key) {
        try {
            Path copy = file.resolveSibling("copy-" + UUID.randomUUID());
            if (Files.exists(file)) {
                Files.write(copy, Files.readAllBytes(file));
            }
            return read(copy, key);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        root.world().close();
    }
}
