package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import org.jspecify.annotations.Nullable;

/** Packs a client's writes and calls into messages, in the order they happened, or into datagrams. */
final class ClientOutbox {
    private final ClientSession client;
    private final StateWriter fields;
    private final Unsettled unsettled = new Unsettled(
            (replica, mask) -> write(replica, mask, true), (replica, mask) -> write(replica, mask, false));
    private final Output message;
    private final Output body;
    private final Output callBody;
    private final Output stamp;
    private double sentAt;
    private long toldStamp;

    ClientOutbox(ClientSession client) {
        this.client = client;
        fields = new StateWriter(client);
        message = new Output(client.references);
        body = new Output(client.references);
        callBody = new Output(client.references);
        stamp = new Output(client.references);
    }

    /** Starts a connection. What was left from the one before is dropped. */
    void hello(Fingerprint fingerprint, Destination destination) {
        Handshake.writeHello(message.clear(), fingerprint, client.settings, destination);
        transmit();
        toldStamp = 0;
    }

    void bye(Disconnect cause) {
        Handshake.writeBye(message, cause);
        transmit();
    }

    void call(Replica replica, RemoteCall call, @Nullable Object[] values, Audience audience) {
        flushWrites();
        callBody.clear().writeVarint(replica.id);
        callBody.writeVarint(call.index);
        int start = callBody.size();
        if (call.kind == RemoteCall.Kind.BROADCAST) {
            audience.write(callBody);
        }
        int argumentBytes = client.encode(callBody, call, values);
        client.requireFits(call, callBody.size() - start);
        call.bytes += argumentBytes;
        if (!(call.unreliable && client.line().datagrams.addRecord(Protocol.CALL, callBody))) {
            add(Protocol.CALL, callBody);
        }
    }

    void claim(int record, Shareable object) {
        settle();
        body.clear().writeVarint(object.id);
        add(record, body);
    }

    /** Puts every write so far in the stream, for when the right to write is about to end. */
    void settle() {
        flushWrites();
        unsettled.forEach((replica, mask) -> write(replica, mask, false));
    }

    boolean isEmpty() {
        return message.size() == 0
                && client.dirty.isEmpty()
                && unsettled.isEmpty()
                && client.line().datagrams.waitingBytes() == 0;
    }

    /** Has the next send say how much has been read, though there may be nothing else to say. */
    void acknowledgeSoon() {
        sentAt = Double.NEGATIVE_INFINITY;
    }

    /** Sends what there is or, after this many seconds of nothing, a keep-alive. */
    void send(double keepAlive) {
        flushWrites();
        unsettled.send();
        if (message.size() == 0 && client.now - sentAt >= keepAlive) {
            begin();
        }
        if (message.size() > 0) {
            transmit();
        }
        client.line().datagrams.flush();
    }

    /** While there is no line, writes are lost: the host's values come back with the snapshot. */
    void flushWrites() {
        DirtyList dirty = client.dirty;
        for (int i = 0; i < dirty.size(); i++) {
            Replica replica = dirty.get(i);
            if (replica != null) {
                flush(replica, client.local.away ? 0 : replica.dirty() & ~replica.locked);
                replica.sent();
            }
        }
        dirty.clear();
        if (client.mayHoldHidden && !client.local.away) {
            client.mayHoldHidden = false;
            client.local.owned.forEach(object -> object.forEachReplica(this::letGoOfHidden));
        }
    }

    private void flush(Replica replica, long mask) {
        long unreliable = client.line().datagrams.areOpen() ? mask & replica.page.unreliable : 0;
        if ((mask & replica.page.interpolated) != 0) {
            replica.timeline().change(mask);
        }
        if (unreliable != 0) {
            unsettled.add(replica, unreliable);
        }
        write(replica, mask & ~unreliable, false);
    }

    /** The host cannot know of a reference that is still on its way to it, so it is asked for its own value. */
    private void letGoOfHidden(Replica replica) {
        for (long left = replica.page.referring & replica.page.fromOwner; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            int hidden = client.references.guarded;
            client.hooks.encode(body.clear(), replica, field, field.get(replica.behaviour), true);
            if (client.references.guarded != hidden) {
                refresh(replica, field);
            }
        }
    }

    private void write(Replica replica, long mask, boolean unreliable) {
        for (long left = mask & ~replica.locked; left != 0; left &= left - 1) {
            write(replica, replica.page.first(left), unreliable);
        }
    }

    /** A value that cannot be sent as it is gets asked back from the host, or this peer alone would hold it. */
    private void write(Replica replica, SyncedField field, boolean unreliable) {
        int hidden = client.references.guarded;
        address(replica, field);
        int start = body.size();
        fields.writeMotions(body, replica, field.bit);
        boolean written = fields.writeField(body, replica, field, false);
        int size = body.size() - start;
        boolean fits = client.fits(size);
        if (written && !fits) {
            String problem = "It takes " + (size + Protocol.FRAMING_BYTES) + " bytes and the limit is "
                    + client.maxMessageBytes + ", so the host's value comes back.";
            client.hooks.report(replica.behaviour, "Sending " + field.name, new IllegalStateException(problem));
        } else if (written && !(unreliable && client.line().datagrams.addRecord(Protocol.WRITE, body))) {
            if (field.isTimed()) {
                tellStamp();
            }
            add(Protocol.WRITE, body);
        }
        if (!written || !fits || client.references.guarded != hidden) {
            refresh(replica, field);
        }
    }

    private void refresh(Replica replica, SyncedField field) {
        address(replica, field);
        add(Protocol.REFRESH, body);
    }

    private void address(Replica replica, SyncedField field) {
        body.clear().writeVarint(replica.id);
        body.writeVarint(field.slot);
        body.writeVarint(replica.epochOf(field));
    }

    private void tellStamp() {
        if (toldStamp != client.stamp()) {
            toldStamp = client.stamp();
            stamp.clear().writeVarint(toldStamp);
            add(Protocol.STAMP, stamp);
        }
    }

    private void add(int record, Output bytes) {
        if (message.size() > 0 && message.size() + 1 + widthOf(bytes.size()) + bytes.size() > client.maxMessageBytes) {
            transmit();
        }
        if (message.size() == 0) {
            begin();
        }
        message.writeVarint(record);
        message.writeVarint(bytes.size());
        message.append(bytes);
    }

    /** As a varint, which has seven bits in each byte. */
    private static int widthOf(int length) {
        return 1 + (Integer.SIZE - 1 - Integer.numberOfLeadingZeros(length | 1)) / 7;
    }

    private void begin() {
        message.writeVarint(Protocol.DATA);
        message.writeVarint(client.received());
    }

    private void transmit() {
        client.line().send(message);
        message.clear();
        sentAt = client.now;
    }
}
