package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Snapshot;
import java.util.Objects;

/** Encodes fields. One whose codec fails is reported and left out, and the rest still go. */
final class StateWriter {
    /** What {@link #encode} last wrote. */
    final Output values;

    private final Session session;

    StateWriter(Session session) {
        this.session = session;
        values = new Output(session.references);
    }

    /** Encodes the rest of an entry of state, and returns which of the fields are in it. */
    long encode(Replica replica, long mask, boolean whole) {
        for (long wanted = mask; wanted != 0; ) {
            values.clear();
            writeMotions(values, replica, wanted);
            long failed = writeFields(replica, wanted, whole);
            if (failed == 0) {
                return wanted;
            }
            wanted &= ~failed;
        }
        return 0;
    }

    /** Like {@link #encode}, with null in place of what this client does not see. */
    long encodeFor(Guest viewer, Replica replica, long mask, boolean whole) {
        session.references.viewer = viewer;
        long written = encode(replica, mask, whole);
        session.references.viewer = null;
        return written;
    }

    /** Adds what was last encoded. */
    void put(Batch batch, Replica replica, long written) {
        if ((written & replica.page.timed) != 0) {
            batch.tell(session.stamp());
        }
        if (written != 0) {
            batch.add(replica.id, written, values);
        }
    }

    /** Tells an owner the host's values of these fields, each with the epoch that its writes have to carry. */
    void reset(Guest owner, Replica replica, long mask) {
        if ((mask & replica.page.timed) != 0) {
            owner.batch.tell(session.stamp());
        }
        session.references.viewer = owner;
        for (long left = mask; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            if (writeField(values.clear(), replica, field, true)) {
                Output out = owner.batch.records();
                out.writeVarint(Protocol.RESET);
                out.writeVarint(replica.id);
                out.writeVarint(field.slot);
                out.writeVarint(replica.epochOf(field));
                out.append(values);
            }
        }
        session.references.viewer = null;
    }

    /** Woven code has written these fields in one go, so the test kit's figures by field need a second encoding. */
    void countPlain(Replica replica, long mask) {
        if (session.counting) {
            encode(replica, mask, true);
        }
    }

    void writeMotions(Output out, Replica replica, long mask) {
        if ((mask & replica.page.interpolated) != 0) {
            replica.timeline().write(out, mask, session.stamp());
        }
    }

    /** Returns whether the value could be written. */
    boolean writeField(Output out, Replica replica, SyncedField field, boolean whole) {
        int start = out.size();
        boolean written = true;
        if (field.query && field.collection == null) {
            written = writeAsSeen(out, replica, field);
        } else if (field.primitive != null) {
            field.write(out, replica.behaviour, whole);
        } else {
            written = writeGuarded(out, replica, field, whole);
        }
        field.bytes += out.size() - start;
        return written;
    }

    /** Returns the bit of the field that failed, or 0. */
    private long writeFields(Replica replica, long mask, boolean whole) {
        for (long left = mask; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            if (!writeField(values, replica, field, whole)) {
                return field.bit;
            }
        }
        return 0;
    }

    private boolean writeGuarded(Output out, Replica replica, SyncedField field, boolean whole) {
        session.references.setWriter(replica, field.bit);
        try {
            return session.hooks.encode(out, replica, field, field.get(replica.behaviour), whole);
        } finally {
            session.references.setWriter(null, 0);
        }
    }

    /** What has changed in place since the last look may be undone by the next, and so must not get out. */
    private boolean writeAsSeen(Output out, Replica replica, SyncedField field) {
        Snapshot seen = Objects.requireNonNull(replica.seen)[field.slot];
        if (seen == null) {
            return false;
        }
        session.references.setWriter(replica, field.bit);
        try {
            seen.writeTo(out, field.type);
            return true;
        } catch (RuntimeException | AssertionError failure) {
            session.hooks.report(replica.behaviour, "Encoding " + field.name, failure);
            return false;
        } finally {
            session.references.setWriter(null, 0);
        }
    }
}
