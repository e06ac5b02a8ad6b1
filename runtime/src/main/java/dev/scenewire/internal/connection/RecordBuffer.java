package dev.scenewire.internal.connection;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Put;

/** The host's records on their way to one client, or to all. Entries of state that follow each other share one record. */
public final class RecordBuffer {
    static final int LONGEST_HEAD = 2 + 2 * Put.LONGEST;

    private static final int END = 0;
    private static final long NO_TIMESTAMP = -1;

    private final Output out = PlainBytes.output();
    private long lastId;
    private long lastMask;
    private long lastTimestamp = NO_TIMESTAMP;

    /** Ends the record of state, if one is open, so that another record can be written. */
    public Output records() {
        if (lastId != 0) {
            out.writeVarint(END);
            lastId = 0;
            lastMask = 0;
        }
        return out;
    }

    /** Where {@link #beginEntry} has its values written. */
    public Output entries() {
        return out;
    }

    public int size() {
        return out.size();
    }

    public Output clear() {
        lastTimestamp = NO_TIMESTAMP;
        return records().clear();
    }

    /** Says when what follows was written, unless that has been said. */
    public void writeTime(long timestamp) {
        if (lastTimestamp != timestamp) {
            lastTimestamp = timestamp;
            records().writeVarint(Protocol.TIME);
            out.writeVarint(timestamp);
        }
    }

    /**
     * Starts an entry of state, and returns where to write its values. Neighbours mostly change the same fields, so an
     * entry's id and mask mostly fit one byte.
     */
    public Output beginEntry(long id, long mask) {
        if (id == lastId) {
            // A step of 0 would read as the end.
            records();
        }
        byte[] to = out.reserve(LONGEST_HEAD);
        int at = lastId == 0 ? Put.varint(to, out.size(), Protocol.STATE) : out.size();
        long step = Output.zigzag(id - lastId) << 1;
        out.setSize(mask == lastMask ? Put.varint(to, at, step | 1) : Put.varint(to, Put.varint(to, at, step), mask));
        lastId = id;
        lastMask = mask;
        return out;
    }
}
