package dev.scenewire.internal.sync;

import dev.scenewire.internal.collection.CollectionType;
import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.collection.Operation;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stores received values, and holds their {@code @Change} hooks back until all that came with them is in place. */
public final class ReceivedValues {
    private static final int FIRST_CAPACITY = 16;

    private final boolean host;
    private final CallbackFailures failures;
    private final ChangeDetector detector;
    private final ReferenceIndex references;
    private final ValueSnapshots snapshots;
    private final WorldLog log;

    // The hooks that are due, side by side, so that a hook on a primitive allocates nothing.
    private @Nullable Replica[] replicas = new Replica[FIRST_CAPACITY];
    private int[] slots = new int[FIRST_CAPACITY];
    private long[] bits = new long[FIRST_CAPACITY];
    private @Nullable Object[] values = new Object[FIRST_CAPACITY];
    private int size;

    ReceivedValues(
            boolean host,
            CallbackFailures failures,
            ChangeDetector detector,
            ReferenceIndex references,
            ValueSnapshots snapshots,
            WorldLog log) {
        this.host = host;
        this.failures = failures;
        this.detector = detector;
        this.references = references;
        this.snapshots = snapshots;
        this.log = log;
    }

    /** Call this before a descriptor stores these fields by itself, and {@link #afterStoring} once it has. */
    public void beforeStoring(Replica replica, long mask) {
        for (long left = mask & replica.page.hooked; left != 0; left &= left - 1) {
            noteAsItIs(replica, replica.page.first(left));
        }
    }

    public void afterStoring(Replica replica, long mask) {
        detector.refresh(replica, mask);
    }

    /** Call this once a client's simulation has written these fields, which marks nothing as dirty. */
    public void afterPredicting(Replica replica, long mask) {
        references.index(replica, mask);
        afterStoring(replica, mask);
    }

    public void storeBits(Replica replica, SyncedField field, long now) {
        beforeStoring(replica, field.bit);
        field.store(replica.behaviour, now, null);
        afterStoring(replica, field.bit);
    }

    public void store(Replica replica, SyncedField field, @Nullable Object now) {
        beforeStoring(replica, field.bit);
        field.set(replica.behaviour, now);
        references.index(replica, field.bit);
        afterStoring(replica, field.bit);
    }

    public void apply(Replica replica, SyncedField field, List<Operation> operations, Input source) {
        CollectionType type = Objects.requireNonNull(field.collection);
        boolean whole = Operation.areWhole(operations);
        Contents contents = field.contents(replica.behaviour);
        if (field.hasMutableItems() && (replica.locked() & field.bit) != 0) {
            // This undoes a change in place that had no authority, which would otherwise count as received.
            detector.check(replica, field.bit);
        }
        if (field.hooked && !operations.isEmpty() && (replica.arrived & field.bit) == 0) {
            // Operations always change something, but whole contents may be just what is there.
            note(replica, field, 0, whole ? type.copy(contents) : null);
        }
        contents.receive(operations, source, host, !host && type.keysRefer());
        references.indexReceived(replica, field, operations);
        accept(replica, field, host);
    }

    /** Whether every record in what has just been read could be made. If not, that is logged once for the member. */
    public boolean arrivedWhole(Input in, String member, String consequence) {
        String refusal = in.takeRefusal();
        if (refusal != null && log.isFirstWarningOf(member)) {
            log.warn("What arrived for " + member + " " + consequence + ", because " + refusal + ". A reference in a"
                    + " record can arrive as null, and a number rounded. This is logged once.");
        }
        return refusal == null;
    }

    /** Runs the hook of each field that differs from what it held before its first arrival, once its object has started. */
    public void runHooks() {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Replica replica = Objects.requireNonNull(replicas[i]);
            SyncedField field = replica.page.fields[slots[i]];
            Object before = values[i];
            replicas[i] = null;
            values[i] = null;
            if (replica.object.isUnstarted() && !replica.behaviour.isDestroyed()) {
                replicas[kept] = replica;
                slots[kept] = slots[i];
                bits[kept] = bits[i];
                values[kept++] = before;
                continue;
            }
            replica.arrived &= ~field.bit;
            try {
                if (!replica.behaviour.isDestroyed() && differs(replica, field, bits[i], before)) {
                    field.runHook(replica.behaviour, bits[i], before);
                }
            } catch (Throwable failure) {
                failures.report(replica.behaviour, "The hook of " + field.name, failure);
            }
        }
        size = kept;
    }

    /** Whether two values are equal, or would be sent as the same bytes: a codec's type need not have equals. */
    public boolean same(SyncedField field, @Nullable Object first, @Nullable Object second) {
        if (field.collection == null && Objects.equals(first, second)) {
            return true;
        }
        return first != null
                && second != null
                && snapshots.matches(snapshots.take(field.type, first), field.type, second);
    }

    /** For a collection that the runtime has changed on this peer alone. */
    void changedHere(Replica replica, SyncedField field) {
        if (field.hooked) {
            note(replica, field, 0, null);
        }
        accept(replica, field, false);
    }

    private void accept(Replica replica, SyncedField collection, boolean passOn) {
        if (collection.hasMutableItems()) {
            detector.acceptItems(replica, collection, passOn);
        } else {
            detector.refresh(replica, collection.bit);
        }
    }

    private boolean differs(Replica replica, SyncedField field, long bitsBefore, @Nullable Object before) {
        return field.primitive == null
                ? !same(field, before, field.get(replica.behaviour))
                : bitsBefore != field.bits(replica.behaviour);
    }

    private void noteAsItIs(Replica replica, SyncedField field) {
        if (field.primitive == null) {
            note(replica, field, 0, field.get(replica.behaviour));
        } else {
            note(replica, field, field.bits(replica.behaviour), null);
        }
    }

    private void note(Replica replica, SyncedField field, long bitsBefore, @Nullable Object before) {
        if ((replica.arrived & field.bit) != 0) {
            return;
        } else if (size == slots.length) {
            replicas = Arrays.copyOf(replicas, 2 * size);
            slots = Arrays.copyOf(slots, 2 * size);
            bits = Arrays.copyOf(bits, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        replica.arrived |= field.bit;
        replicas[size] = replica;
        slots[size] = field.slot;
        bits[size] = bitsBefore;
        values[size++] = before;
    }
}
