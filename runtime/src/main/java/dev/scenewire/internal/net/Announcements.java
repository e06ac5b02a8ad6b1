package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.net.Disconnect;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** What a client has been told and its game has not. They hear of it in one fixed order. */
final class Announcements {
    private final ClientSession client;
    private final Hooks hooks;
    private final Queue<Runnable> absences = new ArrayDeque<>();
    private final Queue<Runnable> starts = new ArrayDeque<>();
    private final Queue<Runnable> joins = new ArrayDeque<>();
    private final Map<Shareable, @Nullable Seat> formerOwners = new LinkedHashMap<>();
    private final Queue<Runnable> ends = new ArrayDeque<>();

    Announcements(ClientSession client) {
        this.client = client;
        hooks = client.hooks;
    }

    void absent(SceneObject object) {
        absences.add(removalOf(object));
    }

    void spawned(Stage.Product product) {
        starts.add(() -> hooks.run(null, "onStart", product.start()));
    }

    void joined(Seat seat) {
        joins.add(() -> hooks.all("onPlayerJoined", listener -> listener.onPlayerJoined(seat)));
    }

    /** Call this before the owner is replaced. */
    void reowned(Shareable object) {
        if (!formerOwners.containsKey(object)) {
            formerOwners.put(object, object.owner);
        }
    }

    void left(Seat seat, Disconnect cause) {
        ends.add(() -> hooks.all("onPlayerLeft", listener -> listener.onPlayerLeft(seat, cause)));
    }

    void despawned(SceneObject object) {
        ends.add(removalOf(object));
    }

    boolean hasEnds() {
        return !ends.isEmpty();
    }

    void run() {

        drain(absences);
        drain(starts);
        drain(joins);
        if (!formerOwners.isEmpty()) {
            formerOwners.forEach(hooks::ownerChanged);
            formerOwners.clear();
        }
        client.arrivals.runHooks();
        client.memory.announce();
        drain(ends);
    }

    private Runnable removalOf(SceneObject object) {
        return () -> hooks.run(null, "onDestroy", () -> client.stage.removeNow(object));
    }

    private static void drain(Queue<Runnable> work) {
        while (!work.isEmpty()) {
            work.remove().run();
        }
    }
}
