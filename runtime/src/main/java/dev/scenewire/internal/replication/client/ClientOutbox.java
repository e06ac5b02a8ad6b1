package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.connection.PacedSender;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.replication.UnsettledFields;
import dev.scenewire.internal.reply.Requester;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.sync.DirtyStateCleaner;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.world.Owners;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Reply;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts a client's writes, calls and ownership claims in the order they happened, for its {@link PacedSender} or for datagrams. */
public final class ClientOutbox {
    private final Supplier<HostConnection> host;
    private final PlayerState local;
    private final Replicas replicas;
    private final Owners owners;
    private final ChangeDetector detector;
    private final DirtyStateCleaner dirty;

    private final WriteSender writes;
    private final ClientCallSender calls;
    private final EarlyCalls early;
    private final UnsettledFields unsettled;
    private final ObjLongConsumer<Replica> inStream;
    private final Consumer<SharedObject> query;
    private final Consumer<Replica> flushAll;
    private final Consumer<Replica> flushDatagrams;
    private final Output note = PlainBytes.output();
    private boolean joined;

    /** Whether objects have been hidden since this peer last looked for them in the fields that it writes. */
    private boolean mayHoldHidden;

    ClientOutbox(
            Supplier<HostConnection> host,
            PlayerState local,
            Replicas replicas,
            Owners owners,
            ChangeDetector detector,
            DirtyStateCleaner dirty,
            WriteSender writes,
            ClientCallSender calls,
            EarlyCalls early) {
        this.calls = calls;
        this.early = early;
        this.host = host;
        this.local = local;
        this.replicas = replicas;
        this.owners = owners;
        this.detector = detector;
        this.dirty = dirty;

        this.writes = writes;
        unsettled = new UnsettledFields(writes::sendUnreliably, writes::sendWhenFree);
        inStream = writes::sendReliably;
        query = detector::query;
        flushAll = replica -> flush(replica, false);
        flushDatagrams = replica -> flush(replica, true);
    }

    /** For a new connection. The writes that were left from the one before are dropped. */
    public void restart() {
        writes.restart();
    }

    /** Hears that the connection has broken. Calls wait for the next. */
    public void suspend() {
        calls.stop();
    }

    /** Hears that the session has ended, so that no answer will come. */
    public void end(Disconnect cause) {
        calls.stop();
        early.release();
        calls.requests.failAll(cause.toString());
    }

    public void call(Replica replica, Arguments arguments, Audience audience) {
        RemoteCall call = arguments.call();
        PacedSender sender = host.get().sender;
        if (!joined) {
            if (!call.unreliable) {
                sender.requireRoom(call.name, early.bytes());
                early.call(replica, arguments, audience);
            }
            return;
        } else if (calls.isFlowing() && !call.unreliable) {
            sender.requireRoom(call.name);
            sendAllWrites();
        } else if (calls.isFlowing() && !sender.isWaiting()) {
            flushWrites(flushAll);
        }
        calls.call(replica, arguments, audience);
    }

    public void request(SharedObject object) {
        claim(Protocol.REQUEST, "request()", object);
    }

    public void release(SharedObject object) {
        claim(Protocol.RELEASE, "release()", object);
    }

    /** The network tick. While the queue waits, reliable fields stay dirty, so that only their newest value is sent. */
    public void send() {
        HostConnection link = host.get();
        PacedSender sender = link.sender;
        if (sender.isWaiting()) {
            sender.send(link.isWelcomed());
        }
        if (!sender.isWaiting()) {
            writes.sendPostponed();
        }
        flushWrites(sender.isWaiting() ? flushDatagrams : flushAll);
        unsettled.send();
        link.connection.datagrams.flush();
        sender.send(link.isWelcomed());
    }

    /** The network tick while there is no session to write to. The host's values come back with the snapshot. */
    public void discardWrites() {
        detector.checkWritten();
        dirty.discardAll();
    }

    /** For a client that is closing. */
    public void sendRest() {
        if (!joined) {
            start();
        }
        sendAllWrites();
        host.get().connection.datagrams.flush();
        host.get().sender.sendRest();
    }

    public boolean isEmpty() {
        return host.get().sender.queuedBytes() == 0
                && !replicas.anyDirty()
                && unsettled.isEmpty()
                && !writes.anyPostponed()
                && host.get().connection.datagrams.waitingBytes() == 0;
    }

    /** Call this once a snapshot has said all that the calls depend on. */
    void start() {
        joined = true;
        calls.start();
        early.release();
    }

    /** Whoever is to send the answer to one of the host's requests, behind the writes so far. */
    Requester answererOf(long request, RemoteCall call, SharedObject object) {
        return new Requester() {
            @Override
            public void succeed(@Nullable Object value) {
                detector.query(object);
                sendWritesIfFlowing();
                calls.answer(request, call, value);
            }

            @Override
            public void fail(Reply.Failure failure) {
                refuse(request, failure);
            }
        };
    }

    void refuse(long request, Reply.Failure failure) {
        sendWritesIfFlowing();
        calls.refuse(request, failure);
    }

    /** Sends a record of numbers, which a later one makes up for if the connection breaks. */
    void report(int record, long... numbers) {
        note.clear();
        for (long number : numbers) {
            note.writeVarint(number);
        }
        host.get().sender.add(record, note);
    }

    /** Hears that this client has lost an object, for which the queue may hold calls and writes. */
    void lostObject() {
        host.get().sender.markOutdated();
    }

    void checkForHiddenSoon() {
        mayHoldHidden = true;
    }

    private void claim(int record, String method, SharedObject object) {
        if (!joined) {
            host.get().sender.requireRoom(method, early.bytes());
            early.claim(record, object);
            return;
        } else if (calls.isFlowing()) {
            host.get().sender.requireRoom(method);
            sendAllWrites();
        }
        calls.claim(record, object);
    }

    private void sendWritesIfFlowing() {
        if (calls.isFlowing()) {
            sendAllWrites();
        }
    }

    /**
     * Puts every write so far in the stream, the unreliable ones too. What follows may make the host hand the object on,
     * and a datagram that arrived after that would be ignored.
     */
    private void sendAllWrites() {
        if (detector.hasQueries()) {
            owners.objectsOf(local).forEach(query);
        }
        flushWrites(flushAll);
        sendUnreliableInStream();
    }

    private void sendUnreliableInStream() {
        unsettled.sendInStreamNow(inStream);
        writes.sendPostponed();
    }

    private void flushWrites(Consumer<Replica> flush) {
        detector.checkWritten();
        if (replicas.anyDirty()) {
            // A client writes only to what it owns, and an owned row has a replica.
            replicas.forEachDirty(flush);
            replicas.unlistClean();
        }
        if (mayHoldHidden) {
            mayHoldHidden = false;
            owners.objectsOf(local).forEach(object -> replicas.forEach(object, writes::refreshIfHoldingHidden));
        }
    }

    private void flush(Replica replica, boolean onlyDatagrams) {
        long written = replica.dirty() & ~replica.locked();
        long inDatagrams = host.get().connection.datagrams.areOpen() ? replica.page.unreliable : 0;
        long later = onlyDatagrams ? written & ~inDatagrams : unfinishedSwaps(replica, written);
        long mask = written & ~later;
        if ((mask & replica.page.interpolated) != 0) {
            Timeline.of(replica).change(mask);
        }
        if ((mask & inDatagrams) != 0) {
            unsettled.add(replica, mask & inDatagrams);
        }
        // The host's hook or validator for a reliable write may hand the object on, as a call may.
        if ((mask & ~inDatagrams & replica.page.observed) != 0) {
            sendUnreliableInStream();
        }
        writes.sendReliably(replica, mask & ~inDatagrams);
        dirty.sentAllBut(replica, later);
    }

    /** A swap is two writes, and a hook's call comes between them. The first alone would lose a hidden item. */
    private static long unfinishedSwaps(Replica replica, long mask) {
        long found = 0;
        for (long left = mask & replica.page.collections & replica.mayHoldHidden; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            found |= field.contents(replica.behaviour).mayBeMovingNulls() ? field.bit : 0;
        }
        return found;
    }
}
