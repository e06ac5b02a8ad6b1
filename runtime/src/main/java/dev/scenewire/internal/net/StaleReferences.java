package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Clears up after an object or a player has gone and the game's hooks have run. Sets and maps lose the entries with that
 * key. On a client, other references to it become null, as they are for a client that joins later. Each peer does this by
 * itself, so it costs no bytes.
 */
final class StaleReferences {
    private final Session session;
    private final Set<Object> targets = new LinkedHashSet<>();
    private final Predicate<Object> isStale = this::isStale;

    StaleReferences(Session session) {
        this.session = session;
    }

    /** A client destroys what is hidden from it too, but the host decides what references to that become. */
    boolean isStale(Object reference) {
        Object target = Referrers.targetOf(reference);
        return target instanceof SceneObject object
                ? object.isDestroyed() && !object.isHidden()
                : target instanceof Seat seat && seat.gone;
    }

    void addIfStale(Object target) {
        if (session.catalog.refers && isStale(target)) {
            targets.add(target);
        }
    }

    /** Call this once the game has heard that the player left, or has refused them. */
    void departed(Seat seat) {
        seat.gone = true;
        addIfStale(seat);
    }

    boolean isEmpty() {
        return targets.isEmpty();
    }

    void clear() {
        if (targets.isEmpty()) {
            return;
        }
        for (int i = 0; i < session.dirty.size(); i++) {
            Replica replica = session.dirty.get(i);
            if (replica != null) {
                session.referrers.indexUnsent(replica, replica.dirty());
            }
        }
        Waiting fields = new Waiting();
        targets.forEach(target -> session.referrers.copyTo(fields, target));
        targets.clear();
        fields.take().forEach(this::clear);
        session.arrivals.runHooks();
    }

    private void clear(Replica replica, long mask) {
        for (long left = mask; left != 0 && !replica.object.gone; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            // Clearing takes a new snapshot of the field, so the game's changes in place have to be found first.

            session.watch.check(replica, field.bit & replica.page.queried);
            session.hooks.run(replica.behaviour, "Clearing " + field.name, () -> clear(replica, field));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void clear(Replica replica, SyncedField field) {
        if (field.collection != null) {
            if (field.collection.removeReferences(field.contents(replica.behaviour), isStale, !session.isHost())) {
                session.arrivals.changedHere(replica, field);
            }
        } else if (!session.isHost()) {
            Object value = field.get(replica.behaviour);
            Object left = field.type.without(value, isStale);
            if (left != value) {
                session.arrivals.store(replica, field, left);
            }
        }
    }
}
