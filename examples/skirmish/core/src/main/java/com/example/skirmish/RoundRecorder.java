package com.example.skirmish;

import com.example.skirmish.rules.GameMap;
import dev.scenewire.Behaviour;
import dev.scenewire.Root;
import dev.scenewire.World;
import dev.scenewire.net.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Keeps the last decided round as a replay on the host. It is on no object, so no change of scene destroys it. */
final class RoundRecorder extends Behaviour {
    private final Path file;

    RoundRecorder(Path file) {
        this.file = file;
    }

    void start(World world) {
        Root first = world.root();
        construct(first);
        world.sceneChanged().subscribe(this, this::record);
        record(first);
    }

    private void record(Root root) {
        GameMap map = GameMap.of(root);
        if (map == null) {
            return;
        }
        // Each map has its own draft, as the last round's may still be on its way to the disk.
        Path draft = Path.of(file + "." + map.arena().name);
        Recording recording = root.world().network().record(draft);
        map.referee().won.subscribe(this, side -> recording.finished().thenRun(() -> publish(draft)));
        map.referee().intermission.finished.subscribe(this, timer -> recording.close());
    }

    private void publish(Path draft) {
        try {
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            logError("Could not keep the replay: " + failure);
        }
    }
}
