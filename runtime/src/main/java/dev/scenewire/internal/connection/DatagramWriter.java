package dev.scenewire.internal.connection;

import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Put;
import dev.scenewire.internal.wire.SizeLimits;

/** Packs records into datagrams that fit a connection. */
public final class DatagramWriter {
    /** The kind, the number and the timestamp. */
    private static final int LONGEST_HEADER = 1 + 2 * Put.LONGEST;

    private static final int LONGEST_FRAME = RecordBuffer.LONGEST_HEAD + 4;

    private final Connection connection;
    private final NetworkClock clock;
    private final SizeLimits limits;
    private final RecordBuffer records = new RecordBuffer();
    private final Output packet = PlainBytes.output();
    private long sent;
    private int room;

    DatagramWriter(Connection connection, NetworkClock clock, SizeLimits limits) {
        this.connection = connection;
        this.clock = clock;
        this.limits = limits;
    }

    public boolean areOpen() {
        return room > LONGEST_FRAME;
    }

    public boolean fits(Output body) {
        return body.size() + LONGEST_FRAME <= room;
    }

    /** Returns whether the record fits a datagram. */
    public boolean addRecord(int kind, Output body) {
        boolean fits = makeRoom(body);
        if (fits) {
            records.records().appendRecord(kind, body);
        }
        return fits;
    }

    /** Adds an entry of state with its size, so that a reader who lacks its replica can skip it. Returns whether it fits. */
    public boolean addEntry(long replica, long mask, Output values) {
        boolean fits = makeRoom(values);
        if (fits) {
            Output out = records.beginEntry(replica, mask);
            out.writeVarint(values.size());
            out.append(values);
        }
        return fits;
    }

    public int waitingBytes() {
        return records.size();
    }

    public void flush() {
        if (records.size() > 0) {
            send(connection.datagramKind(), records.records());
            records.clear();
        }
    }

    /** Until this is called, or if the transport has none, there are no datagrams. */
    void open() {
        room = Math.min(connection.transport.maxDatagramBytes(), limits.maxMessageBytes()) - LONGEST_HEADER;
    }

    void send(int kind, Output body) {
        packet.clear().writeVarint(kind);
        packet.writeVarint(sent + 1);
        packet.writeVarint(clock.timestamp());
        packet.append(body);
        if (connection.payForDatagram(packet.size())) {
            sent++;
            connection.transport.sendDatagram(packet.array(), 0, packet.size());
            connection.countSent(packet.size());
        }
    }

    private boolean makeRoom(Output body) {
        boolean fits = fits(body);
        if (fits && records.size() + body.size() + LONGEST_FRAME > room) {
            flush();
        }
        return fits;
    }
}
