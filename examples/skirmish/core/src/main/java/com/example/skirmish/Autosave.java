package com.example.skirmish;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps a host's world in a file, so that a crash loses at most its last two seconds. */
final class Autosave {
    private static final float SECONDS = 2;

    private final Path file;

    Autosave(Path file) {
        this.file = file;
    }

    /** Settings that go on from the file, if it exists. */
    WorldSettings settings() {
        return Files.exists(file) ? WorldSettings.defaults().withRestore(file) : WorldSettings.defaults();
    }

    void start(World world) {
        world.saveOnClose(file);
        saveAndRepeat(world);
    }

    private void saveAndRepeat(World world) {
        world.save(file);
        // A task with no owner outlives every scene.
        world.schedule(SECONDS, () -> saveAndRepeat(world));
    }
}
