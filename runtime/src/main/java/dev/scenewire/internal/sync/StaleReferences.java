package dev.scenewire.internal.sync;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.collection.CollectionType;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.FieldSet;
import dev.scenewire.internal.world.Replica;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Clears the references to an object or a player that has gone, once the game's hooks have run. Sets and maps lose the
 * entries with that key. On a client, other references to it become null, as they are for a client that joins later. Each
 * peer does this by itself, so it costs no bytes.
 */
public final class StaleReferences {
    private final boolean host;
    private final ReferenceIndex index;
    private final ChangeDetector detector;
    private final ReceivedValues received;
    private final CallbackFailures failures;

    StaleReferences(
            boolean host,
            ReferenceIndex index,
            ChangeDetector detector,
            ReceivedValues received,
            CallbackFailures failures) {
        this.host = host;
        this.index = index;
        this.detector = detector;
        this.received = received;
        this.failures = failures;
    }

    /** Call this once the game has heard that the player left, or has refused them. */
    public void departed(PlayerState player) {
        player.markGone();
        index.noteIfStale(player);
    }

    public void clear() {
        if (index.anyStale()) {
            Set<Object> gone = index.takeStale();
            referrersOf(gone).forEach((replica, mask) -> clear(replica, mask, gone));
            gone.forEach(index::forget);
            received.runHooks();
        }
    }

    /** For a client: clears these hidden objects out of the fields that it does not write. Hooks run later. */
    public void clearHidden(Set<Object> hidden) {
        referrersOf(hidden).forEach((replica, mask) -> clear(replica, mask & replica.locked(), hidden));
    }

    /** For a behaviour that outlives its scene: clears all its references to what is destroyed, on the host too. {@code first} is null if it is not shared. Hooks run later. */
    public void clearKept(Behaviour behaviour, Schema schema, @Nullable Replica first) {
        for (SyncedField field : schema.fields) {
            if (field.type.refers()) {
                Replica replica = first == null ? null : first.table.pageOf(first, field);
                failures.run(
                        behaviour,
                        "Clearing " + field.name,
                        () -> clear(behaviour, replica, field, destroyedIn(behaviour, field), true));
            }
        }
    }

    private static Set<Object> destroyedIn(Behaviour behaviour, SyncedField field) {
        Set<Object> found = new HashSet<>();
        Consumer<Object> visitor = reference -> {
            if (References.targetOf(reference) instanceof SceneObject object && object.isDestroyed()) {
                found.add(object);
            }
        };
        CollectionType collection = field.collection;
        if (collection == null) {
            field.type.forEachReference(field.get(behaviour), visitor);
        } else {
            field.contents(behaviour).forEach((key, value) -> collection.forEachReference(key, value, visitor));
        }
        return found;
    }

    private Map<Replica, Long> referrersOf(Set<Object> targets) {
        FieldSet fields = new FieldSet();
        targets.forEach(target -> index.copyReferrers(target, fields));
        return fields.take();
    }

    private void clear(Replica replica, long mask, Set<Object> lost) {
        for (long left = mask; left != 0 && !replica.object.isGone(); left &= left - 1) {
            SyncedField field = replica.page.first(left);
            // Clearing takes a new snapshot of the field, so the game's changes in place have to be found first.
            detector.check(replica, field.bit & replica.page.queried);
            failures.run(
                    replica.behaviour,
                    "Clearing " + field.name,
                    () -> clear(replica.behaviour, replica, field, lost, !host));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void clear(
            Behaviour behaviour, @Nullable Replica replica, SyncedField field, Set<Object> lost, boolean inValues) {
        if (field.collection != null) {
            if (field.collection.removeReferences(field.contents(behaviour), lost, inValues) && replica != null) {
                received.changedHere(replica, field);
            }
        } else if (inValues) {
            Object value = field.get(behaviour);
            Object left = field.type.without(value, reference -> lost.contains(References.targetOf(reference)));
            if (left != value && replica != null) {
                received.store(replica, field, left);
            } else if (left != value) {
                field.set(behaviour, left);
            }
        }
    }
}
