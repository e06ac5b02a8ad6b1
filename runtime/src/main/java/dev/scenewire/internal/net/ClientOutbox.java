package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Encodes a client's writes and calls, in the order they happened, for its {@link PacedSender} or for datagrams. */
final class ClientOutbox {
    private final ClientSession client;
    private final StateWriter fields;

    private final ObjLongConsumer<Replica> inStream = this::writeInStream;
    private final Consumer<Shareable> query;
    private final Unsettled unsettled =
            new Unsettled((replica, mask) -> write(replica, mask, true), this::writeWhenFree);

    /** Unreliable fields that have to go in the stream once the queue has emptied, with the value that they then have. */
    private final Waiting postponed = new Waiting();

    private final Output message;
    private final Output body;
    private final Output callBody;
    private final Output stamp;
    private final List<Replica> held = new ArrayList<>();
    private long toldStamp;

    ClientOutbox(ClientSession client) {
        this.client = client;
        fields = new StateWriter(client);
        query = client.watch::query;
        message = new Output(client.references);
        body = new Output(client.references);
        callBody = new Output(client.references);
        stamp = new Output(client.references);
    }

    /** Starts a connection. What was left from the one before is dropped. */
    void hello(Fingerprint fingerprint, Destination destination) {
        Handshake.writeHello(message.clear(), fingerprint, client.settings, destination);
        client.line().send(message);
        toldStamp = 0;
        postponed.take();
    }

    void bye(Disconnect cause) {
        client.line().send(Handshake.writeBye(message, cause));
    }

    void call(Replica replica, RemoteCall call, @Nullable Object[] values, Audience audience) {
        if (!call.unreliable) {
            client.sender().requireRoom(call.name);
            settle();
        } else if (!client.sender().isWaiting()) {
            flushWrites();
        }
        callBody.clear().writeVarint(replica.id);
        callBody.writeVarint(call.index);
        int start = callBody.size();
        if (call.kind == RemoteCall.Kind.BROADCAST) {
            audience.write(callBody);
        }
        int argumentBytes = client.encode(callBody, call, values);
        client.requireFits(call, callBody.size() - start);
        call.bytes += argumentBytes;
        if (call.unreliable) {
            client.sender().offerCall(callBody);
        } else {
            add(Protocol.CALL, callBody);
        }
    }

    void claim(int record, Shareable object) {
        client.sender().requireRoom(record == Protocol.REQUEST ? "request()" : "release()");
        settle();
        body.clear().writeVarint(object.id);
        add(record, body);
    }

    /**
     * Puts every write so far in the stream, the unreliable ones too. What follows may make the host hand the object on,
     * and a datagram that arrived after that would be ignored.
     */
    private void settle() {
        if (client.watch.hasQueries()) {
            client.local.owned.forEach(query);
        }
        flushWrites();
        secureUnreliable();
    }

    private void secureUnreliable() {
        unsettled.secure(inStream);
        sendPostponed();
    }

    private void sendPostponed() {
        if (!postponed.isEmpty()) {
            postponed.take().forEach((replica, mask) -> write(replica, replica.object.gone ? 0 : mask, false));
        }
    }

    private void writeInStream(Replica replica, long mask) {
        write(replica, mask, false);
    }

    private void writeWhenFree(Replica replica, long mask) {
        if (client.sender().isWaiting()) {
            postponed.add(replica, mask);
        } else {
            write(replica, mask, false);
        }
    }

    boolean isEmpty() {
        return client.sender().queuedBytes() == 0
                && client.dirty.isEmpty()
                && unsettled.isEmpty()
                && postponed.isEmpty()
                && client.line().datagrams.waitingBytes() == 0;
    }

    /** The network tick. While the queue waits, reliable fields stay dirty, so that only their newest value is sent. */
    void send(boolean welcomed) {
        PacedSender sender = client.sender();
        if (sender.isWaiting()) {
            sender.send(welcomed);
        }
        if (!sender.isWaiting()) {
            sendPostponed();
        }
        flushWrites(sender.isWaiting());
        unsettled.send();
        client.line().datagrams.flush();
        sender.send(welcomed);
    }

    /** For a client that is closing. */
    void sendRest() {
        settle();
        client.line().datagrams.flush();
        client.sender().sendRest();
    }

    /** While there is no line, writes are lost: the host's values come back with the snapshot. */
    void flushWrites() {
        flushWrites(false);
    }

    private void flushWrites(boolean onlyDatagrams) {
        client.watch.checkWritten();
        DirtyList dirty = client.dirty;
        for (int i = 0; i < dirty.size(); i++) {
            Replica replica = dirty.get(i);
            if (replica != null) {
                long written = client.local.away ? 0 : replica.dirty() & ~replica.locked;
                long later = onlyDatagrams ? written & ~inDatagrams(replica) : halfMoved(replica, written);
                flush(replica, written & ~later);
                replica.sentAllBut(later);
                if (later != 0) {
                    held.add(replica);
                }
            }
        }
        dirty.clear();
        held.forEach(Replica::relist);
        held.clear();
        if (client.mayHoldHidden && !client.local.away) {
            client.mayHoldHidden = false;
            client.local.owned.forEach(object -> object.forEachReplica(this::letGoOfHidden));
        }
    }

    /** A swap is two writes, and a hook's call comes between them. The first alone would lose a hidden item. */
    private static long halfMoved(Replica replica, long mask) {
        long found = 0;
        for (long left = mask & replica.page.collections & replica.mayHoldHidden; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            found |= field.contents(replica.behaviour).mayBeMovingNulls() ? field.bit : 0;
        }
        return found;
    }

    private long inDatagrams(Replica replica) {
        return client.line().datagrams.areOpen() ? replica.page.unreliable : 0;
    }

    private void flush(Replica replica, long mask) {
        long unreliable = mask & inDatagrams(replica);
        if ((mask & replica.page.interpolated) != 0) {
            replica.timeline().change(mask);
        }
        if (unreliable != 0) {
            unsettled.add(replica, unreliable);
        }
        // The host's hook or validator for a reliable write may hand the object on, as a call may.
        if ((mask & ~unreliable & replica.page.observed) != 0) {
            secureUnreliable();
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
        if (!fits
                && field.collection != null
                && !field.contents(replica.behaviour).goesWhole()) {
            // The whole may be smaller than the operations that made it.
            field.contents(replica.behaviour).sendWhole();
            write(replica, field, unreliable);
            return;
        }
        // The null that an object which is hidden by now was written as must not reach the host.
        written &= client.references.guarded == hidden;
        if (written && !fits) {
            String problem = "It takes " + (size + Protocol.FRAMING_BYTES) + " bytes and the limit is "
                    + client.maxMessageBytes + ", so the host's value comes back.";
            client.hooks.report(replica.behaviour, "Sending " + field.name, new IllegalStateException(problem));
        } else if (written
                && unreliable
                && !client.line().datagrams.fits(body)
                && client.sender().isWaiting()) {
            postponed.add(replica, field.bit);
        } else if (written && !(unreliable && client.line().datagrams.addRecord(Protocol.WRITE, body))) {
            if (field.isTimed()) {
                tellStamp();
            }
            add(Protocol.WRITE, body);
        }
        if (!written || !fits) {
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
        client.sender().add(record, bytes);
    }
}
