package dev.scenewire.internal.net;

import dev.scenewire.internal.state.Contents;
import dev.scenewire.internal.state.Operation;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.References;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stores received values, and holds their {@code @Change} hooks back until all that came with them is in place. */
final class Arrivals {
    private static final int FIRST_CAPACITY = 16;

    private final Hooks hooks;
    private final Watch watch;
    private final Referrers referrers;
    private final Output one;
    private final Output other;

    // Side by side, so that a hook on a primitive allocates nothing.
    private @Nullable Replica[] replicas = new Replica[FIRST_CAPACITY];
    private int[] fields = new int[FIRST_CAPACITY];
    private long[] bits = new long[FIRST_CAPACITY];
    private @Nullable Object[] values = new Object[FIRST_CAPACITY];
    private int size;

    Arrivals(Hooks hooks, Watch watch, Referrers referrers, References references) {
        this.referrers = referrers;
        this.hooks = hooks;
        this.watch = watch;
        one = new Output(references);
        other = new Output(references);
    }

    void readPlain(Replica replica, long mask, Input in) {
        for (long left = mask & replica.page.hooked; left != 0; left &= left - 1) {
            noteAsItIs(replica, replica.page.first(left));
        }
        replica.behaviour.scenewire$readPlain(in, mask);
        watch.refresh(replica, mask);
    }

    void storeBits(Replica replica, SyncedField field, long now) {
        if (field.hooked) {
            noteAsItIs(replica, field);
        }
        replica.behaviour.scenewire$store(field.index, now, null);
        watch.refresh(replica, field.bit);
    }

    void store(Replica replica, SyncedField field, @Nullable Object now) {
        if (field.primitive != null) {
            storeBits(replica, field, field.bitsOf(now));
            return;
        } else if (field.hooked) {
            noteAsItIs(replica, field);
        }
        field.set(replica.behaviour, now);
        referrers.index(replica, field.bit);
        watch.refresh(replica, field.bit);
    }

    void apply(Replica replica, SyncedField field, List<Operation> operations, Input source) {
        boolean whole = Operation.areWhole(operations);
        Contents contents = field.contents(replica.behaviour);
        if (field.hasMutableItems() && (replica.locked & field.bit) != 0) {
            // This undoes a change in place that had no authority, which would otherwise count as received.
            watch.check(replica, field.bit);
        }
        if (field.hooked && !operations.isEmpty() && (replica.arrived & field.bit) == 0) {
            // Operations always change something, but whole contents may be just what is there.
            note(
                    replica,
                    field,
                    0,
                    whole ? Objects.requireNonNull(field.collection).copy(contents) : null);
        }
        boolean passOn = replica.session.isHost();
        contents.receive(operations, source, passOn);
        referrers.indexReceived(replica, field, operations);
        accept(replica, field, passOn);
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
            watch.acceptItems(replica, collection, passOn);
        } else {
            watch.refresh(replica, collection.bit);
        }
    }

    /** Runs the hook of each field that differs from what it held before its first arrival. */
    void runHooks() {
        for (int i = 0; i < size; i++) {
            Replica replica = Objects.requireNonNull(replicas[i]);
            SyncedField field = replica.schema.fields[fields[i]];
            Object before = values[i];
            replica.arrived &= ~field.bit;
            replicas[i] = null;
            values[i] = null;
            try {
                if (!replica.behaviour.behaviour().isDestroyed() && differs(replica, field, bits[i], before)) {
                    replica.behaviour.scenewire$hook(field.index, bits[i], before);
                }
            } catch (Throwable failure) {
                hooks.report(replica.behaviour, "The hook of " + field.name, failure);
            }
        }
        size = 0;
    }

    /** Whether two values are equal, or would be sent as the same bytes: a codec's type need not have equals. */
    boolean same(SyncedField field, @Nullable Object first, @Nullable Object second) {
        if (field.collection == null && Objects.equals(first, second)) {
            return true;
        } else if (first == null || second == null) {
            return false;
        }
        int lost = one.lostReferences() + other.lostReferences();
        field.type.write(one.clear(), first);
        field.type.write(other.clear(), second);
        return lost == one.lostReferences() + other.lostReferences() && one.holds(other.toArray());
    }

    private boolean differs(Replica replica, SyncedField field, long bitsBefore, @Nullable Object before) {
        return field.primitive == null
                ? !same(field, before, field.get(replica.behaviour))
                : bitsBefore != replica.behaviour.scenewire$bits(field.index);
    }

    private void noteAsItIs(Replica replica, SyncedField field) {
        if (field.primitive == null) {
            note(replica, field, 0, field.get(replica.behaviour));
        } else {
            note(replica, field, replica.behaviour.scenewire$bits(field.index), null);
        }
    }

    private void note(Replica replica, SyncedField field, long bitsBefore, @Nullable Object before) {
        if ((replica.arrived & field.bit) != 0) {
            return;
        } else if (size == fields.length) {
            replicas = Arrays.copyOf(replicas, 2 * size);
            fields = Arrays.copyOf(fields, 2 * size);
            bits = Arrays.copyOf(bits, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        replica.arrived |= field.bit;
        replicas[size] = replica;
        fields[size] = field.index;
        bits[size] = bitsBefore;
        values[size++] = before;
    }
}
