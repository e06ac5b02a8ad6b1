package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Put;
import java.util.Objects;

/** Writes {@code STATE} records. A field whose codec fails is reported and left out, and the rest still go. */
final class StateWriter {
    private static final int END = 0;
    private static final int LONGEST_HEAD = 1 + 2 * Put.LONGEST;
    private static final int LONGEST_PLAIN_ENTRY = LONGEST_HEAD + Long.SIZE * Put.LONGEST;

    private final Session session;
    private final Output scratch;
    private long lastId;
    private long lastMask;

    StateWriter(Session session) {
        this.session = session;
        scratch = new Output(session.references);
    }

    /** Adds an entry to the open record, or opens one. */
    void add(Output out, Replica replica, long mask, boolean whole) {
        for (long wanted = mask; wanted != 0; ) {
            int start = out.size();
            out.setSize(putHead(out.reserve(LONGEST_HEAD), start, replica.id, wanted));
            long failed = writeFields(out, replica, wanted, whole);
            if (failed == 0) {
                lastId = replica.id;
                lastMask = wanted;
                return;
            }
            out.setSize(start);
            wanted &= ~failed;
        }
    }

    /** Like {@link #add}, where every field has straight-line code and so none can fail. */
    void addPlain(Output out, Replica replica, long mask) {
        byte[] to = out.reserve(LONGEST_PLAIN_ENTRY);
        out.setSize(replica.behaviour.scenewire$writePlain(to, putHead(to, out.size(), replica.id, mask), mask));
        lastId = replica.id;
        lastMask = mask;
        if (session.counting) {
            writeFields(scratch.clear(), replica, mask, false);
        }
    }

    void end(Output out) {
        if (lastId != 0) {
            out.writeVarint(END);
        }
        lastId = 0;
        lastMask = 0;
    }

    /** Returns whether the value could be written. */
    boolean writeField(Output out, Replica replica, SyncedField field, boolean whole) {
        int start = out.size();
        boolean written = true;
        if (field.query) {
            written = writeAsSeen(out, replica, field);
        } else if (field.primitive != null) {
            field.write(out, replica.behaviour, whole);
        } else {
            written = writeGuarded(out, replica, field, whole);
        }
        field.bytes += out.size() - start;
        return written;
    }

    /** Neighbours mostly change the same fields, so an entry's id and mask mostly fit one byte. */
    private int putHead(byte[] to, int start, long id, long mask) {
        long step = Output.zigzag(id - lastId) << 1;
        if (mask == lastMask) {
            return Put.varint(to, start, step | 1);
        }
        int at = lastId == 0 ? Put.varint(to, start, Protocol.STATE) : start;
        return Put.varint(to, Put.varint(to, at, step), mask);
    }

    /** Returns the bit of the field that failed, or 0. */
    private long writeFields(Output out, Replica replica, long mask, boolean whole) {
        for (long left = mask; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            if (!writeField(out, replica, field, whole)) {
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
    private static boolean writeAsSeen(Output out, Replica replica, SyncedField field) {
        byte[] seen = Objects.requireNonNull(replica.seen)[field.slot];
        if (seen != null) {
            out.append(seen, 0, seen.length);
        }
        return seen != null;
    }
}
