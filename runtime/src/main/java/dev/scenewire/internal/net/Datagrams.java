package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Put;

/** Packs records into datagrams that fit a line. */
final class Datagrams {
    /** The kind, the number and the stamp. */
    private static final int LONGEST_HEADER = 1 + 2 * Put.LONGEST;

    private static final int LONGEST_FRAME = Batch.LONGEST_HEAD + 4;

    private final Session session;
    private final Line line;
    private final Batch batch;
    private final Output packet;
    private long sent;
    private int room;

    Datagrams(Session session, Line line) {
        this.session = session;
        this.line = line;
        batch = new Batch(session.references);
        packet = new Output(session.references);
    }

    /** Until this is called, or if the transport has none, there are no datagrams. */
    void open() {
        room = Math.min(line.connection.maxDatagramBytes(), session.maxMessageBytes) - LONGEST_HEADER;
    }

    boolean areOpen() {
        return room > LONGEST_FRAME;
    }

    boolean fits(Output body) {
        return body.size() + LONGEST_FRAME <= room;
    }

    /** Returns whether the record fits a datagram. */
    boolean addRecord(int kind, Output body) {
        boolean fits = makeRoom(body);
        if (fits) {
            Output out = batch.records();
            out.writeVarint(kind);
            out.writeVarint(body.size());
            out.append(body);
        }
        return fits;
    }

    /** Returns whether the entry fits a datagram. */
    boolean addEntry(Replica replica, long mask, Output values) {
        boolean fits = makeRoom(values);
        if (fits) {
            batch.addSized(replica.id, mask, values);
        }
        return fits;
    }

    int waitingBytes() {
        return batch.size();
    }

    void flush() {
        if (batch.size() > 0) {
            send(Protocol.DATAGRAM, batch.records());
            batch.clear();
        }
    }

    void send(int kind, Output body) {
        packet.clear().writeVarint(kind);
        packet.writeVarint(sent + 1);
        packet.writeVarint(session.stamp());
        packet.append(body);
        if (line.payForDatagram(packet.size())) {
            sent++;
            line.connection.sendDatagram(packet.array(), 0, packet.size());
            line.countSent(packet.size());
        }
    }

    private boolean makeRoom(Output body) {
        boolean fits = fits(body);
        if (fits && batch.size() + body.size() + LONGEST_FRAME > room) {
            flush();
        }
        return fits;
    }
}
