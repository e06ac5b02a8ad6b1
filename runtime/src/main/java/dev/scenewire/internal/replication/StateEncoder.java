package dev.scenewire.internal.replication;

import dev.scenewire.internal.connection.RecordBuffer;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.schema.ClassDescriptor;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.ValueSnapshot;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import java.util.Objects;
import java.util.Set;

/** Encodes fields as one reader is to get them. A field whose codec fails is reported and left out, and the rest still go. */
public final class StateEncoder {
    /** What was last encoded. */
    public final Output values;

    private final ObjectReferences references;
    private final NetworkClock clock;
    private final CallbackFailures failures;
    private final TrafficCounter counter;
    private final ClassDescriptor.ValueWriter<Replica> asChanges =
            (replica, out, slot) -> writeDelegated(replica, out, slot, false);
    private final ClassDescriptor.ValueWriter<Replica> asWhole =
            (replica, out, slot) -> writeDelegated(replica, out, slot, true);

    /** The fields that have failed in the running {@link #writeFields}. */
    private long failed;

    public StateEncoder(
            ObjectReferences references, NetworkClock clock, CallbackFailures failures, TrafficCounter counter) {
        this.references = references;
        this.clock = clock;
        this.failures = failures;
        this.counter = counter;
        values = new Output(references);
    }

    /** Encodes the rest of an entry of state, and returns which of the fields are in it. Unless {@code whole}, a collection gives just its changes. */
    public long encode(Replica replica, long mask, boolean whole) {
        for (long wanted = mask; wanted != 0; wanted &= ~failed) {
            writeMotions(values.clear(), replica, wanted);
            if (writeFields(values, replica, wanted, whole)) {
                return wanted;
            }
        }
        return 0;
    }

    /** Encodes just those items of a collection that refer to what the reader has come to see. Returns the field's bit, or 0. */
    public long encodeRevealed(Replica replica, SyncedField field, Set<Object> revealed) {
        try {
            Objects.requireNonNull(field.collection)
                    .writeRevealed(values.clear(), field.get(replica.behaviour), revealed, references::isUnknown);
            field.countBytes(values.size());
            return field.bit;
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            failures.report(replica.behaviour, "Encoding " + field.name, failure);
            return 0;
        }
    }

    /** Adds what was last encoded to a buffer. */
    public void put(RecordBuffer buffer, Replica replica, long written) {
        if ((written & replica.page.timed) != 0) {
            buffer.writeTime(clock.timestamp());
        }
        if (written != 0) {
            buffer.beginEntry(replica.id, written).append(values);
        }
    }

    public void writeMotions(Output out, Replica replica, long mask) {
        if ((mask & replica.page.interpolated) != 0) {
            Timeline.of(replica).writeMotions(out, mask, clock.timestamp());
        }
    }

    /** Returns whether every value could be written. {@code out} must have this encoder's references. */
    public boolean writeFields(Output out, Replica replica, long mask, boolean whole) {
        failed = 0;
        replica.page.descriptor.write(replica.behaviour, out, replica.page, mask, whole ? asWhole : asChanges, replica);
        counter.count(replica.page, replica.behaviour, mask);
        return failed == 0;
    }

    private void writeDelegated(Replica replica, Output out, int slot, boolean whole) {
        SyncedField field = replica.page.fields[slot];
        int start = out.size();
        try {
            if (field.collection != null && !whole) {
                field.collection.writeChanges(out, field.get(replica.behaviour));
            } else if (field.collection == null && field.query) {
                writeAsSeen(out, replica, field);
            } else {
                field.write(out, replica.behaviour);
            }
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            failures.report(replica.behaviour, "Encoding " + field.name, failure);
            failed |= field.bit;
        }
        field.countBytes(out.size() - start);
    }

    /** What has changed in place since the last comparison may be undone by the next, and so must not get out. */
    private void writeAsSeen(Output out, Replica replica, SyncedField field) {
        ValueSnapshot seen = Objects.requireNonNull(replica.seen)[field.slot];
        if (seen == null) {
            failed |= field.bit;
        } else {
            seen.writeTo(out, field.type);
        }
    }
}
