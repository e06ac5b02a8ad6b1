package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs game code for replication. A failure that the world wants rethrown waits until the network's step is over, so
 * that it cannot leave a message half read or half written.
 */
final class Hooks {
    private final Stage stage;
    private final List<Networked> listeners = new ArrayList<>();
    private int silenced;
    private @Nullable Throwable firstFailure;

    Hooks(Stage stage) {
        this.stage = stage;
    }

    void setListening(Networked behaviour, boolean listening) {
        if (behaviour.listening == listening) {
            return;
        }
        behaviour.listening = listening;
        if (listening) {
            listeners.add(behaviour);
        } else if (++silenced > listeners.size() / 2) {
            listeners.removeIf(listener -> !listener.listening);
            silenced = 0;
        }
    }

    /** Runs a hook on every listener, and returns whether none failed. */
    boolean all(String name, Consumer<Networked> hook) {
        return each(listeners.toArray(), name, hook);
    }

    void on(Shareable object, String name, Consumer<Networked> hook) {
        each(object.scenewire$components(), name, hook);
    }

    /** Runs {@code onSpawned()} on each behaviour whose object is shared and shown, unless it has run. */
    void allSpawned() {
        all("onSpawned", Hooks::announceSpawn);
    }

    void spawned(Shareable object) {
        on(object, "onSpawned", Hooks::announceSpawn);
    }

    private static void announceSpawn(Networked behaviour) {
        Shareable object = behaviour.behaviour().object();
        if (!behaviour.spawned && object != null && object.tree != null && object.tree.shared && !object.hidden) {
            behaviour.spawned = true;
            behaviour.onSpawned();
        }
    }

    void ownerChanged(Shareable object, @Nullable Seat before) {
        Seat now = object.owner;
        if (before != now) {
            on(object, "onOwnerChanged", behaviour -> behaviour.onOwnerChanged(before, now));
        }
    }

    /** Returns whether the work was done. */
    boolean run(@Nullable Networked source, String name, Runnable work) {
        try {
            work.run();
            return true;
        } catch (Throwable failure) {
            report(source, name, failure);
            return false;
        }
    }

    /** Writes a value of a field, which may run a codec or a record's accessors, and returns whether that worked. */
    boolean encode(Output out, Replica replica, SyncedField field, @Nullable Object value, boolean whole) {
        try {
            field.writeValue(out, value, whole);
            return true;
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            report(replica.behaviour, "Encoding " + field.name, failure);
            return false;
        }
    }

    void report(@Nullable Networked source, String name, Throwable failure) {
        if (!stage.survives(source == null ? null : source.behaviour(), name, failure) && firstFailure == null) {
            firstFailure = failure;
        }
    }

    /** Throws the first failure that was held back, a checked one too. */
    @SuppressWarnings("unchecked")
    <T extends Throwable> void rethrow() throws T {
        Throwable failure = firstFailure;
        if (failure != null) {
            firstFailure = null;
            throw (T) failure;
        }
    }

    private boolean each(Object[] candidates, String name, Consumer<Networked> hook) {
        boolean done = true;
        for (Object candidate : candidates) {
            if (candidate instanceof Networked behaviour && behaviour.listening) {
                done &= run(behaviour, name, () -> hook.accept(behaviour));
            }
        }
        return done;
    }
}
