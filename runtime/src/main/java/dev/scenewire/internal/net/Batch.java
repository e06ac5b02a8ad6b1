package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Put;
import dev.scenewire.internal.wire.References;

/** Records on their way to one reader, or to all. Entries of state that follow each other share one record. */
final class Batch {
    static final int LONGEST_HEAD = 2 + 2 * Put.LONGEST;

    private static final int END = 0;
    private static final int LONGEST_PLAIN_ENTRY = LONGEST_HEAD + Long.SIZE * Put.LONGEST;
    private static final long NO_STAMP = -1;

    private final Output out;
    private long lastId;
    private long lastMask;
    private long told = NO_STAMP;

    Batch(References references) {
        out = new Output(references);
    }

    /** Ends the record of state, if one is open, so that another can be written. */
    Output records() {
        if (lastId != 0) {
            out.writeVarint(END);
            lastId = 0;
            lastMask = 0;
        }
        return out;
    }

    int size() {
        return out.size();
    }

    Output clear() {
        told = NO_STAMP;
        return records().clear();
    }

    /** Says when what follows was written, unless that has been said. */
    void tell(long stamp) {
        if (told != stamp) {
            told = stamp;
            records().writeVarint(Protocol.TIME);
            out.writeVarint(stamp);
        }
    }

    void add(long id, long mask, Output values) {
        addHead(id, mask);
        out.append(values);
    }

    /** An entry of a datagram, which a reader that lacks its replica must be able to step over. */
    void addSized(long id, long mask, Output values) {
        addHead(id, mask);
        out.writeVarint(values.size());
        out.append(values);
    }

    /** Adds a replica that is not the last one again, where every field has straight-line code and none can fail. */
    void addPlain(Networked behaviour, long id, long mask) {
        byte[] to = out.reserve(LONGEST_PLAIN_ENTRY);
        out.setSize(behaviour.scenewire$writePlain(to, putHead(to, out.size(), id, mask), mask));
    }

    private void addHead(long id, long mask) {
        // A step of 0 would read as the end.
        Output to = id == lastId ? records() : out;
        to.setSize(putHead(to.reserve(LONGEST_HEAD), to.size(), id, mask));
    }

    /** Neighbours mostly change the same fields, so an entry's id and mask mostly fit one byte. */
    private int putHead(byte[] to, int start, long id, long mask) {
        long step = Output.zigzag(id - lastId) << 1;
        int at = lastId == 0 ? Put.varint(to, start, Protocol.STATE) : start;
        boolean same = mask == lastMask;
        lastId = id;
        lastMask = mask;
        return same ? Put.varint(to, at, step | 1) : Put.varint(to, Put.varint(to, at, step), mask);
    }
}
