package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.authority.Ownership;
import dev.scenewire.internal.connection.CallLog;
import dev.scenewire.internal.connection.ClientConnection;
import dev.scenewire.internal.connection.Connection;
import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.prediction.host.PredictingClient;
import dev.scenewire.internal.replication.FreshValues;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Callers;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Reply;
import org.jspecify.annotations.Nullable;

/** On the host, reads one client's writes, inputs, calls and ownership claims, and trusts none of them. */
final class HostInbox implements ClientConnection.RecordReader {
    private static final int MOST_VIEWS = 2;

    private final RemoteClient client;
    private final Connection connection;
    private final Input in;
    private final Directory directory;
    private final Replicas replicas;
    private final ReceivedValues received;
    private final OwnerWrites writes;
    private final HostCallReader calls;
    private final Ownership ownership;
    private final PredictingClient prediction;
    private final SceneSender scenes;
    private final Runnable runHooks;

    /** A client mostly addresses one replica many times in a row. */
    private @Nullable Replica last;

    HostInbox(
            RemoteClient client,
            Directory directory,
            Replicas replicas,
            ReceivedValues received,
            OwnerWrites writes,
            HostCallReader calls,
            Ownership ownership,
            PredictingClient prediction,
            SceneSender scenes) {
        this.scenes = scenes;
        runHooks = received::runHooks;
        this.prediction = prediction;
        this.client = client;
        this.directory = directory;
        this.replicas = replicas;
        this.received = received;
        this.writes = writes;
        this.calls = calls;
        this.ownership = ownership;
        connection = client.link.connection;
        in = client.input;
    }

    @Override
    public void read(int kind) {
        switch (kind) {
            case Protocol.WRITE, Protocol.REFRESH -> readWrite(kind == Protocol.WRITE);
            case Protocol.CALL -> readCall(HostCallReader.NO_REQUEST);
            case Protocol.ASK -> readCall(in.readId());
            case Protocol.ANSWER -> readAnswer();
            case Protocol.TAKEN -> readTaken();
            case Protocol.LOADED -> scenes.readLoaded(client);
            case Protocol.INPUT -> readInputs();
            case Protocol.DECLINE -> readDecline();
            case Protocol.REQUEST, Protocol.RELEASE -> readClaim(kind == Protocol.REQUEST);
            default -> throw Violation.malformed("there is no record of kind " + kind);
        }
    }

    @Override
    public void endMessage() {
        last = null;
        received.runHooks();
    }

    private void readWrite(boolean hasValue) {
        Replica replica = readReplica();
        if (replica == null) {
            return;
        }
        SyncedField field = replica.page.readField(in);
        long epoch = in.readVarint();
        if (!field.fromOwner) {
            throw forbidden("it wrote " + field.name + ", which only the host may");
        } else if (replica.object.owner() != client.player) {
            excuseOrDrop("it wrote " + field.name + " on " + replica.object + ", which it does not own");
        } else if (epoch < 0 || epoch > replica.epochOf(field)) {
            throw Violation.malformed("a write to " + field.name + " follows a correction that was never sent");
        } else if (epoch < replica.epochOf(field)
                || (hasValue && FreshValues.of(replica, field.bit, connection) == 0)) {
            in.skipRest();
        } else if (hasValue) {
            writes.read(client, replica, field);
        } else {
            writes.overrule(client, replica, field);
        }
    }

    private void readInputs() {
        if (!connection.isInDatagram() && !scenes.isCurrent(client)) {
            in.skipRest();
            return;
        }
        Replica replica = readReplica();
        if (replica != null && replica.object.owner() != client.player) {
            excuseOrDrop("it sent inputs for " + replica.object + ", which it does not own");
        } else if (replica != null) {
            prediction.readInputs(in, replica);
        }
    }

    private void readDecline() {
        SharedObject object = directory.object(in.readId());
        if (object != null) {
            prediction.decline(object);
        }
    }

    private void readCall(long request) {
        client.channel.taken += connection.isInDatagram() ? 0 : 1;
        if (!client.link.chargeCall()) {
            in.skipRest();
            return;
        }
        Replica replica = readReplica();
        if (replica == null) {
            calls.refuse(client, request, Reply.Reason.OBJECT_GONE, "the object is destroyed or hidden");
            return;
        }
        // The number also says how many views follow.
        int callCount = replica.table.schema.calls.length;
        int number = in.readIndex((MOST_VIEWS + 1) * callCount, "a call's number");
        int views = number < callCount ? 0 : number / callCount;
        RemoteCall call = replica.table.schema.requireCall(number - views * callCount);
        if (call.callers == Callers.HOST) {
            throw forbidden("it called " + call.name + ", which only the host may");
        } else if (call.isRequest() == (request == HostCallReader.NO_REQUEST)) {
            throw Violation.malformed("it called " + call.name + " with the wrong kind of record");
        } else if (!call.allowsClient(replica.object.owner() == client.player)) {
            excuseOrDrop("it called " + call.name + " on " + replica.object + ", which it does not own");
            calls.refuse(client, request, Reply.Reason.NO_RIGHT, "this player no longer owns the object");
            return;
        }
        connection.requireMayTravel(call.name, call.unreliable);
        if (connection.admitsCall(replica.id, call.index)) {
            prediction.readCallView(in, views);
            calls.readAndRun(client, replica, call, request);
        } else {
            in.skipRest();
        }
    }

    private void readAnswer() {
        client.channel.taken++;
        client.channel.requests.readAnswer(in, true, runHooks);
    }

    private void readTaken() {
        CallLog log = client.channel.log;
        if (log == null) {
            throw Violation.malformed("it counted its calls for a host that keeps none");
        }
        log.acknowledge(in.readId());
    }

    private void readClaim(boolean request) {
        client.channel.taken++;
        client.link.chargeCall();
        SharedObject object = directory.object(in.readId());
        in.expectEnd();
        received.runHooks();
        if (object == null || object.sceneObject.isDestroyed() || !Interests.knows(client, object)) {
            return;
        } else if (request) {
            ownership.request(object, client.player);
        } else if (object.owner() == client.player) {
            ownership.release(object, client.player);
        } else {
            excuseOrDrop("it released " + object + ", which it does not own");
        }
    }

    /** Null, with the record skipped, where its object has gone or is hidden from this client. */
    private @Nullable Replica readReplica() {
        long id = in.readId();
        if (last == null || last.id != id) {
            last = replicas.get(id);
        }
        Replica replica = last;
        if (replica == null || replica.object.isGone() || !Interests.knows(client, replica.object)) {
            skip();
            return null;
        }
        return replica;
    }

    /** A datagram can be held up for any time, so it is always excused. */
    private void excuseOrDrop(String offence) {
        if (!connection.isInDatagram() && !client.link.mayNotKnowOfLoss()) {
            throw forbidden(offence);
        }
        skip();
    }

    private void skip() {
        in.skipRest();
        if (connection.isInDatagram()) {
            connection.discard(NetworkStats.Discard.NO_TARGET);
        }
    }

    private static Violation forbidden(String offence) {
        return new Violation(Disconnect.Reason.FORBIDDEN, offence);
    }
}
