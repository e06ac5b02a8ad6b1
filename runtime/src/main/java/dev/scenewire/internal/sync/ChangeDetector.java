package dev.scenewire.internal.sync;

import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.collection.ItemSnapshots;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.ValueSnapshot;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Finds changes that no write announced, by comparing a field with a snapshot of it. For a {@code query} field that is
 * how it syncs. In an audit, every other field is compared too, and a change to it is a mistake.
 */
public final class ChangeDetector implements Replicas.Observer {
    private record Written(Replica replica, SyncedField field) {}

    private final Replicas replicas;
    private final CallbackFailures failures;
    private final ValueSnapshots snapshots;
    private final SizeLimits limits;
    private final NetworkClock clock;
    private final boolean audit;
    private final List<Replica> compared = new ArrayList<>();
    private final List<Replica> interpolated = new ArrayList<>();
    private final Queue<Written> writtenCollections = new ArrayDeque<>();
    private boolean hasQueries;

    ChangeDetector(
            Replicas replicas,
            CallbackFailures failures,
            ValueSnapshots snapshots,
            SizeLimits limits,
            NetworkClock clock,
            boolean audit) {
        this.replicas = replicas;
        this.failures = failures;
        this.snapshots = snapshots;
        this.limits = limits;
        this.clock = clock;
        this.audit = audit;
    }

    public boolean hasQueries() {
        return hasQueries;
    }

    @Override
    public void added(Replica replica) {
        FieldPage page = replica.page;
        hasQueries |= page.queried != 0;
        if (comparedOf(page) != 0) {
            replica.seen = new ValueSnapshot[page.fields.length];
            refresh(replica, page.all);
            compared.add(replica);
        }
        for (long left = page.collections; left != 0; left &= left - 1) {
            SyncedField field = page.first(left);
            Contents contents = field.contents(replica.behaviour);
            contents.share(new SharedCollection(replica, field, limits, clock, this::written));
            if (field.query) {
                contents.watchItems(Objects.requireNonNull(field.collection), snapshots);
                acceptItems(replica, field, false);
            }
        }
        if ((page.queried & page.interpolated) != 0) {
            interpolated.add(replica);
        }
    }

    @Override
    public void replaced(Replica replica, long bit) {
        refresh(replica, bit);
    }

    /** Takes new snapshots of these fields, so that their present values count as no change. Collections of mutable items have {@link #acceptItems}. */
    public void refresh(Replica replica, long mask) {
        @Nullable ValueSnapshot[] seen = replica.seen;
        if (seen == null) {
            return;
        }
        for (long left = mask & comparedOf(replica.page) & ~replica.page.mutableItems; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            if (encode(replica, field)) {
                seen[field.slot] = snapshots.keep(seen[field.slot]);
            }
        }
    }

    /** Takes a new snapshot of a collection of mutable items, and queues the difference if it is to be passed on. */
    void acceptItems(Replica replica, SyncedField field, boolean passOn) {
        ItemSnapshots items = field.contents(replica.behaviour).snapshots();
        failures.run(replica.behaviour, "Encoding " + field.name, passOn ? items::sendChanges : items::reset);
    }

    /** Turns the game's changes to collections of mutable items into operations. Call this before dirty fields are sent. */
    public void checkWritten() {
        for (Written next = writtenCollections.poll(); next != null; next = writtenCollections.poll()) {
            check(next.replica, next.field.bit);
        }
    }

    /** Compares an object's query fields now, ahead of the network tick. */
    public void query(SharedObject object) {
        if (hasQueries) {
            replicas.forEachExisting(object, replica -> check(replica, replica.page.queried));
        }
    }

    /** Compares the interpolated query fields that this peer writes, to learn when they change. */
    public void queryInterpolated() {
        for (int i = 0; i < interpolated.size(); i++) {
            Replica replica = interpolated.get(i);
            check(replica, replica.page.queried & replica.page.interpolated & ~replica.locked());
        }
    }

    public void checkAll() {
        boolean anyGone = false;
        for (int i = 0; i < compared.size(); i++) {
            Replica replica = compared.get(i);
            check(replica, replica.object.isGone() ? 0 : comparedOf(replica.page));
            anyGone |= replica.object.isGone();
        }
        if (anyGone) {
            compared.removeIf(replica -> replica.object.isGone());
            interpolated.removeIf(replica -> replica.object.isGone());
        }
    }

    public void check(Replica replica, long mask) {
        for (long left = mask; left != 0 && replica.object.id() != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            try {
                if (field.hasMutableItems()) {
                    checkItems(replica, field);
                } else {
                    checkValue(replica, field);
                }
            } catch (Throwable failure) {
                failures.report(
                        replica.behaviour, (field.query ? "The query of " : "The audit of ") + field.name, failure);
            }
        }
    }

    /** A copy of a value that can change in place, so that it is not both in its field and kept elsewhere. */
    public @Nullable Object detach(Replica replica, SyncedField field, @Nullable Object value) {
        try {
            return field.query && failures.encode(snapshots.begin(), replica, field, value)
                    ? snapshots.keep(null).restore(field.type)
                    : value;
        } catch (Violation unreadable) {
            failures.report(replica.behaviour, "Copying " + field.name, unreadable);
            return value;
        }
    }

    private long comparedOf(FieldPage page) {
        return audit ? page.all : page.queried;
    }

    /** Hears that the game has changed a collection of mutable items through one of its methods. */
    private void written(Replica replica, SyncedField field) {
        ItemSnapshots items = field.contents(replica.behaviour).snapshots();
        synchronized (writtenCollections) {
            // Several threads may be setting a world up.
            if (!items.written) {
                items.written = true;
                writtenCollections.add(new Written(replica, field));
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
        } else if (replica.mayWrite(field)) {
            items.sendChanges();
            replica.mark(field.bit);
            field.runHook(replica.behaviour, 0, null);
        } else {
            items.revert();
        }
    }

    private void checkValue(Replica replica, SyncedField field) {
        ValueSnapshot before = Objects.requireNonNull(replica.seen)[field.slot];
        // A write to a query field refreshes its snapshot at once. For the rest, that waits until the field is sent.
        boolean announced = !field.query && (replica.dirty() & field.bit) != 0;
        if (announced || before == null || !encode(replica, field) || snapshots.matches(before)) {
            return;
        } else if (!field.query) {
            refresh(replica, field.bit);
            throw new IllegalStateException(field.name + " on " + replica.object + " changed without a write, so no"
                    + " other peer will hear of it. Assign it from woven code or, if it changes in place, give its"
                    + " @Sync query = true.");
        } else if (!replica.mayWrite(field)) {
            field.set(replica.behaviour, before.restore(field.type));
            refresh(replica, field.bit);
            return;
        }
        replica.mark(field.bit);
        Object value = field.hooked ? before.restore(field.type) : null;
        refresh(replica, field.bit);
        if (field.hooked) {
            field.runHook(replica.behaviour, field.bitsOf(value), value);
        }
    }

    private boolean encode(Replica replica, SyncedField field) {
        if (field.primitive == null) {
            return failures.encode(snapshots.begin(), replica, field, field.get(replica.behaviour));
        }
        field.write(snapshots.begin(), replica.behaviour);
        return true;
    }
}
