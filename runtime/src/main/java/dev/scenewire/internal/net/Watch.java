package dev.scenewire.internal.net;

import dev.scenewire.internal.state.Contents;
import dev.scenewire.internal.state.ItemSnapshots;
import dev.scenewire.internal.wire.Snapshot;
import dev.scenewire.internal.wire.Snapshots;
import dev.scenewire.internal.wire.Violation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Finds changes that no write announced, by comparing a field with a snapshot of it. For a {@code query} field that is
 * how it syncs. In an audit, every other field is watched too, and a change to it is a mistake.
 */
final class Watch {
    private record Written(Replica replica, SyncedField field) {}

    final Snapshots snapshots = new Snapshots();

    private final Hooks hooks;
    private final boolean audit;
    private final List<Replica> watched = new ArrayList<>();
    private final List<Replica> interpolated = new ArrayList<>();
    private final Queue<Written> writtenCollections = new ArrayDeque<>();

    private boolean hasQueries;

    Watch(Hooks hooks, boolean audit) {
        this.hooks = hooks;
        this.audit = audit;
    }

    private long maskOf(Schema.Page page) {
        return audit ? page.all : page.queried;
    }

    boolean hasQueries() {
        return hasQueries;
    }

    void add(Replica replica) {
        hasQueries |= replica.page.queried != 0;
        if (maskOf(replica.page) != 0) {
            replica.seen = new Snapshot[replica.page.fields.length];
            refresh(replica, replica.page.all);
            watched.add(replica);
        }
        for (long left = replica.page.mutableItems; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            Contents contents = field.contents(replica.behaviour);
            contents.watchItems(Objects.requireNonNull(field.collection), snapshots);
            acceptItems(replica, field, false);
        }
        if ((replica.page.queried & replica.page.interpolated) != 0) {
            interpolated.add(replica);
        }
    }

    /** Takes these fields as they are now for granted. Collections of mutable items have {@link #acceptItems}. */
    void refresh(Replica replica, long mask) {
        @Nullable Snapshot[] seen = replica.seen;
        if (seen == null) {
            return;
        }
        for (long left = mask & maskOf(replica.page) & ~replica.page.mutableItems; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            if (encode(replica, field)) {
                seen[field.slot] = snapshots.keep(seen[field.slot]);
            }
        }
    }

    /** Takes a collection of mutable items as it is now for granted, and queues the difference if it is to be passed on. */
    void acceptItems(Replica replica, SyncedField field, boolean passOn) {
        ItemSnapshots items = field.contents(replica.behaviour).snapshots();
        hooks.run(replica.behaviour, "Encoding " + field.name, passOn ? items::sendChanges : items::reset);
    }

    /** Hears that the game has changed a collection of mutable items through one of its methods. */
    void written(Replica replica, SyncedField field) {
        ItemSnapshots items = field.contents(replica.behaviour).snapshots();
        synchronized (writtenCollections) {
            // Several threads may be setting a world up.
            if (!items.written) {
                items.written = true;
                writtenCollections.add(new Written(replica, field));
            }
        }
    }

    /** Turns those changes into operations. Call this before dirty fields are sent. */
    void checkWritten() {
        for (Written next = writtenCollections.poll(); next != null; next = writtenCollections.poll()) {
            check(next.replica, next.field.bit);
        }
    }

    /** Looks at an object's query fields now, ahead of the network tick. */
    void query(Shareable object) {
        if (!watched.isEmpty()) {
            object.forEachReplica(replica -> check(replica, replica.page.queried));
        }
    }

    /** Looks at the interpolated query fields that this peer writes, to learn when they change. */
    void queryInterpolated() {
        for (int i = 0; i < interpolated.size(); i++) {
            Replica replica = interpolated.get(i);
            check(replica, replica.page.queried & replica.page.interpolated & ~replica.locked);
        }
    }

    void checkAll() {
        boolean anyGone = false;
        for (int i = 0; i < watched.size(); i++) {
            Replica replica = watched.get(i);
            check(replica, replica.object.gone ? 0 : maskOf(replica.page));
            anyGone |= replica.object.gone;
        }
        if (anyGone) {
            watched.removeIf(replica -> replica.object.gone);
            interpolated.removeIf(replica -> replica.object.gone);
        }
    }

    void check(Replica replica, long mask) {
        for (long left = mask; left != 0 && replica.object.id != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            try {
                if (field.hasMutableItems()) {
                    checkItems(replica, field);
                } else {
                    checkValue(replica, field);
                }
            } catch (Throwable failure) {
                hooks.report(
                        replica.behaviour, (field.query ? "The query of " : "The audit of ") + field.name, failure);
            }
        }
    }

    private void checkItems(Replica replica, SyncedField field) {
        ItemSnapshots items = field.contents(replica.behaviour).snapshots();
        if (items.written) {
            items.written = false;
            items.sendChanges();
        } else if (!items.isOutOfDate()) {
            return;
        } else if (Networked.scenewire$mayWrite(replica.behaviour, field.index, field.fromOwner)) {
            items.sendChanges();
            replica.mark(field.bit);
            replica.behaviour.scenewire$hook(field.index, 0, null);
        } else {
            items.revert();
        }
    }

    private void checkValue(Replica replica, SyncedField field) {
        Snapshot before = Objects.requireNonNull(replica.seen)[field.slot];
        // A write to a query field is seen at once. For the rest, that waits until the field is sent.
        boolean announced = !field.query && (replica.dirty() & field.bit) != 0;
        if (announced || before == null || !encode(replica, field) || snapshots.matches(before)) {
            return;
        } else if (!field.query) {
            refresh(replica, field.bit);
            throw new IllegalStateException(field.name + " on " + replica.object + " changed without a write, so no"
                    + " other peer will hear of it. Assign it from woven code or, if it changes in place, give its"
                    + " @Sync query = true.");
        } else if (!Networked.scenewire$mayWrite(replica.behaviour, field.index, field.fromOwner)) {
            field.set(replica.behaviour, before.restore(field.type));
            refresh(replica, field.bit);
            return;
        }
        replica.mark(field.bit);
        Object value = field.hooked ? before.restore(field.type) : null;
        refresh(replica, field.bit);
        if (field.hooked) {
            replica.behaviour.scenewire$hook(field.index, field.bitsOf(value), value);
        }
    }

    /** A value that changes in place must not be both in a field and among the samples that it is smoothed from. */
    @Nullable
    Object detach(Replica replica, SyncedField field, @Nullable Object value) {
        try {
            return field.query && hooks.encode(snapshots.begin(), replica, field, value, true)
                    ? snapshots.keep(null).restore(field.type)
                    : value;
        } catch (Violation unreadable) {
            hooks.report(replica.behaviour, "Copying " + field.name, unreadable);
            return value;
        }
    }

    private boolean encode(Replica replica, SyncedField field) {
        if (field.primitive == null) {
            return hooks.encode(snapshots.begin(), replica, field, field.get(replica.behaviour), true);
        }
        field.write(snapshots.begin(), replica.behaviour, true);
        return true;
    }
}
