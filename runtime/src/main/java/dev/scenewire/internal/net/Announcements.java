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
    private final Map<Seat, Boolean> wereAway = new LinkedHashMap<>();
    private final Map<Shareable, Boolean> wereHidden = new LinkedHashMap<>();
    private final Queue<Shareable> appeared = new ArrayDeque<>();
    private final Queue<Runnable> ends = new ArrayDeque<>();

    private boolean sceneAnnounced;

    Announcements(ClientSession client) {
        this.client = client;
        hooks = client.hooks;
    }

    void absent(SceneObject object) {
        absences.add(removalOf(object));
    }

    void spawned(Stage.Product product) {
        starts.add(() -> hooks.run(null, "onStart", product.start()));
        Shareable.of(product.object()).tree().forEachObject(appeared::add);
    }

    void joined(Seat seat) {
        joins.add(() -> hooks.all("onPlayerJoined", listener -> listener.onPlayerJoined(seat)));
    }

    /** Call this before the owner is replaced. */
    void reowned(Shareable object) {
        if (object.owner == client.local) {
            client.sender().markOutdated();
        }
        if (!formerOwners.containsKey(object)) {
            formerOwners.put(object, object.owner);
        }
    }

    void setAway(Seat seat, boolean away) {
        wereAway.putIfAbsent(seat, seat.away);
        seat.away = away;
    }

    /** Call this before the object is hidden or shown. */
    void visibilityChanges(Shareable object) {
        wereHidden.putIfAbsent(object, object.hidden);
        appeared.add(object);
    }

    void left(Seat seat, Disconnect cause) {
        ends.add(() -> {
            hooks.all("onPlayerLeft", listener -> listener.onPlayerLeft(seat, cause));
            client.staleReferences.departed(seat);
        });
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
        if (!wereAway.isEmpty()) {
            wereAway.forEach(this::announcePresence);
            wereAway.clear();
        }
        if (!wereHidden.isEmpty()) {
            wereHidden.forEach(this::announceVisibility);
            wereHidden.clear();
        }
        if (!formerOwners.isEmpty()) {
            formerOwners.forEach(hooks::ownerChanged);
            formerOwners.clear();
        }
        client.arrivals.runHooks();
        client.memory.announce();
        if (!sceneAnnounced && client.local.id != Seat.NO_ID) {
            sceneAnnounced = true;
            hooks.allSpawned();
        }
        while (!appeared.isEmpty()) {
            hooks.spawned(appeared.remove());
        }
        drain(ends);
        client.staleReferences.clear();
    }

    private void announcePresence(Seat seat, boolean wasAway) {
        if (seat.away != wasAway && seat.connected) {
            hooks.all("onPresenceChanged", listener -> listener.onPresenceChanged(seat));
        }
    }

    private void announceVisibility(Shareable object, boolean wasHidden) {
        if (object.hidden != wasHidden && !object.gone) {
            hooks.on(object, "onVisibilityChanged", behaviour -> behaviour.onVisibilityChanged(wasHidden));
        }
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
