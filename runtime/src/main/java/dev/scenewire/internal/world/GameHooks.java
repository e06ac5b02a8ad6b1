package dev.scenewire.internal.world;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the behaviours' hooks for players, owners and spawns. One that fails does not stop the others. */
public final class GameHooks {
    private final WorldAccess world;
    private final Hierarchy hierarchy;
    private final CallbackFailures failures;
    private final List<Behaviour> listeners = new ArrayList<>();
    private int destroyedListeners;

    /** The listeners from before the present scene, until its own have been told what those know already. */
    private Set<Behaviour> kept = Set.of();

    public GameHooks(WorldAccess world, Hierarchy hierarchy, CallbackFailures failures) {
        this.world = world;
        this.hierarchy = hierarchy;
        this.failures = failures;
    }

    public void addListener(Behaviour behaviour) {
        listeners.add(behaviour);
    }

    /** Destroyed listeners are taken out once they are a sixteenth of all, which keeps the order and is O(1) amortised. */
    public void countDestroyedListener() {
        if (++destroyedListeners > listeners.size() / 16) {
            listeners.removeIf(listener -> !world.isListening(listener));
            destroyedListeners = 0;
        }
    }

    /** Hears that a scene which replaces another is about to start. */
    public void beginScene() {
        listeners.removeIf(listener -> !world.isListening(listener));
        destroyedListeners = 0;
        kept = Collections.newSetFromMap(new IdentityHashMap<>());
        kept.addAll(listeners);
    }

    /** Tells the new scene's behaviours of a player who was there before them. */
    public void greet(Player player) {
        onAll("onPlayerJoined", unlessKept(listener -> world.onPlayerJoined(listener, player)));
    }

    /** Ends what {@link #beginScene} began. The kept behaviours get {@code onConnected} only from {@link #connected}. */
    public void endSceneChange(boolean connected) {
        if (connected) {
            onAll("onConnected", unlessKept(listener -> world.onConnected(listener)));
        }
        kept = Set.of();
        failures.run(null, "A subscriber to sceneChanged", world::sceneChanged);
    }

    /** Returns whether no hook failed. */
    public boolean joinRequested(Supplier<JoinRequest> requests) {
        return onAll("onJoinRequest", listener -> world.onJoinRequest(listener, requests.get()));
    }

    public void playerJoined(Player player) {
        onAll("onPlayerJoined", listener -> world.onPlayerJoined(listener, player));
    }

    public void playerLoaded(Player player) {
        onAll("onPlayerLoaded", listener -> world.onPlayerLoaded(listener, player));
    }

    public void playerLeft(Player player, Disconnect cause) {
        onAll("onPlayerLeft", listener -> world.onPlayerLeft(listener, player, cause));
    }

    public void presenceChanged(Player player) {
        onAll("onPresenceChanged", listener -> world.onPresenceChanged(listener, player));
    }

    public void connected() {
        // No method reference: where no behaviour has the hook, R8 strips its target's parameters and breaks the call.
        onAll("onConnected", listener -> world.onConnected(listener));
    }

    public void disconnected(Disconnect cause) {
        onAll("onDisconnected", listener -> world.onDisconnected(listener, cause));
    }

    /** Runs {@code onSpawned()} on each behaviour whose object is shared and shown, unless it has run. */
    public void allSpawned() {
        onAll("onSpawned", this::announceSpawn);
    }

    public void spawned(SharedObject object) {
        if (!listeners.isEmpty()) {
            on(object, "onSpawned", this::announceSpawn);
        }
    }

    public void visibilityChanged(SharedObject object, boolean visible) {
        on(object, "onVisibilityChanged", behaviour -> world.onVisibilityChanged(behaviour, visible));
    }

    public void ownerChanged(SharedObject object, @Nullable PlayerState before) {
        PlayerState now = object.owner();
        if (before != now) {
            on(object, "onOwnerChanged", behaviour -> world.onOwnerChanged(behaviour, before, now));
        }
    }

    /** Asks every behaviour of an object, and returns whether any agreed. */
    public boolean grantsOwnership(SharedObject object, Player asker) {
        boolean[] granted = {false};
        on(object, "onOwnershipRequest", behaviour -> granted[0] |= world.onOwnershipRequest(behaviour, asker));
        return granted[0];
    }

    private Consumer<Behaviour> unlessKept(Consumer<Behaviour> hook) {
        return listener -> {
            if (!kept.contains(listener)) {
                hook.accept(listener);
            }
        };
    }

    private void announceSpawn(Behaviour behaviour) {
        SharedObject object = hierarchy.find(behaviour.object());
        if (object != null && object.wasShared() && !object.isHidden()) {
            world.onSpawned(behaviour);
        }
    }

    private boolean onAll(String name, Consumer<Behaviour> hook) {
        boolean done = true;
        // A copy, as a hook may start or destroy listeners.
        for (Behaviour listener : listeners.toArray(new Behaviour[0])) {
            done &= run(listener, name, hook);
        }
        return done;
    }

    private void on(SharedObject object, String name, Consumer<Behaviour> hook) {
        for (int i = 0; i < world.componentCount(object.sceneObject); i++) {
            if (world.component(object.sceneObject, i) instanceof Behaviour behaviour) {
                run(behaviour, name, hook);
            }
        }
    }

    private boolean run(Behaviour behaviour, String name, Consumer<Behaviour> hook) {
        return !world.isListening(behaviour) || failures.run(behaviour, name, () -> hook.accept(behaviour));
    }
}
