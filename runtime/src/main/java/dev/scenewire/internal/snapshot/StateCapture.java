package dev.scenewire.internal.snapshot;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.collection.CollectionType;
import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.WorldAccess;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Captures synced fields, compares them with what was captured, and restores them. For primitives it allocates nothing. */
public final class StateCapture {
    private final WorldAccess world;
    private final Replicas replicas;
    private final ReceivedValues received;
    private final ChangeDetector detector;
    private final ValueSnapshots snapshots;

    public StateCapture(
            WorldAccess world,
            Replicas replicas,
            ReceivedValues received,
            ChangeDetector detector,
            ValueSnapshots snapshots) {
        this.world = world;
        this.replicas = replicas;
        this.received = received;
        this.detector = detector;
        this.snapshots = snapshots;
    }

    /** The fixed step that is running or, between steps, the last one. */
    public long step() {
        return world.step();
    }

    /** The replicas of a behaviour, one for each 64 fields. It has none unless it is shared. */
    public List<Replica> replicasOf(Behaviour behaviour) {
        Replica first = replicas.of(behaviour);
        return first == null
                ? List.of()
                : IntStream.range(0, first.table.schema.pages.length)
                        .mapToObj(page -> Objects.requireNonNull(replicas.find(first.id + page)))
                        .toList();
    }

    /** Fills a snapshot with the fields as they are in this step. */
    public void capture(ReplicaSnapshot snapshot) {
        Replica replica = snapshot.replica;
        for (long left = snapshot.mask; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            if (field.primitive == null) {
                snapshot.values[field.slot] = copy(replica, field, field.get(replica.behaviour));
            } else {
                snapshot.bits[field.slot] = field.bits(replica.behaviour);
            }
        }
        snapshot.step = step();
    }

    /** The fields that differ between two snapshots of one replica. Values that would travel alike count as equal. */
    public long compare(ReplicaSnapshot one, ReplicaSnapshot other) {
        long different = 0;
        for (long left = one.mask & other.mask; left != 0; left &= left - 1) {
            SyncedField field = one.replica.page.first(left);
            boolean alike = field.primitive == null
                    ? received.same(field, one.values[field.slot], other.values[field.slot])
                    : field.primitive.arriveAlike(one.bits[field.slot], other.bits[field.slot]);
            different |= alike ? 0 : field.bit;
        }
        return different;
    }

    /**
     * Puts the captured values back, past every wrapper, and sends those that this peer writes. As for values that arrive,
     * a field's {@code @Change} hook runs once later, if the field then differs from what it was before. A host
     * leaves out the fields that a client writes, as that client would never hear of it.
     */
    public void restore(ReplicaSnapshot snapshot) {
        Replica replica = snapshot.replica;
        long mask = replicas.isHost() ? snapshot.mask & ~replica.locked() : snapshot.mask;
        if (snapshot.step == ReplicaSnapshot.EMPTY) {
            throw new IllegalArgumentException("Nothing has been captured of " + replica.object);
        }
        for (long left = mask; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            Object value = field.primitive == null ? copy(replica, field, snapshot.values[field.slot]) : null;
            if (field.primitive != null) {
                received.storeBits(replica, field, snapshot.bits[field.slot]);
            } else if (field.collection == null) {
                received.store(replica, field, value);
            } else {
                received.apply(replica, field, CollectionType.asWhole(value), PlainBytes.input(new byte[0]));
            }
        }
        replica.markWhole(snapshot.mask & ~replica.locked());
    }

    /** Only what can change in place is copied. */
    private @Nullable Object copy(Replica replica, SyncedField field, @Nullable Object value) {
        if (field.collection == null) {
            return detector.detach(replica, field, value);
        }
        Contents contents = CollectionType.contentsOf(value);
        return field.query ? field.collection.copyWithItems(contents, snapshots) : field.collection.copy(contents);
    }
}
