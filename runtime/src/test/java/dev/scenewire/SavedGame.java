package dev.scenewire;

import java.nio.file.Path;
import java.util.function.Consumer;

/** A world that saves its memory to a file of the test's. */
final class SavedGame implements AutoCloseable {
    final TestRoot root;
    final Memory memory;

    SavedGame(Path file) {
        root = new TestRoot(WorldSettings.defaults().withRethrow(true).withMemoryFile(file), null);
        memory = new Memory(root, "unused");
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

    @Override
    public void close() {
        root.world().close();
    }
}
