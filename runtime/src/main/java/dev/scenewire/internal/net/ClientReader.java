package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.ValueTypes;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Callers;
import dev.scenewire.net.Disconnect;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads what clients send to the host, and trusts none of it. */
final class ClientReader {
    private final HostSession host;
    private final Input in;
    private final OwnerWrites writes;

    ClientReader(HostSession host) {
        this.host = host;
        in = host.input;
        writes = new OwnerWrites(host);
    }

    void readAll(Guest guest) {
        guest.refill(host.now);
        try {
            for (ByteBuffer message = guest.receive(host.now); message != null; message = guest.receive(host.now)) {
                in.open(message);
                readMessage(guest);
                host.arrivals.runHooks();
            }
        } catch (Violation violation) {
            guest.drop(violation.toDisconnect());
            host.arrivals.runHooks();
        }
        guest.checkLine(host.now);
    }

    private void readMessage(Guest guest) {
        int kind = in.readByte();
        if (kind == Protocol.BYE) {
            Disconnect cause = Handshake.readBye(in);
            boolean plain = cause.reason() == Disconnect.Reason.LEFT;
            guest.drop(new Disconnect(Disconnect.Reason.LEFT, plain ? "" : "it gave up on the host, saying " + cause));
            return;
        } else if (kind != Protocol.DATA) {
            throw Violation.malformed("a message of kind " + kind + " is out of place");
        }
        guest.acknowledge(in.readVarint(), host.now);
        while (in.remaining() > 0 && guest.ended() == null) {
            int record = in.readByte();
            int outer = in.enter(in.readVarint());
            readRecord(record, guest);
            in.leave(outer);
        }
    }

    private void readRecord(int record, Guest guest) {
        switch (record) {
            case Protocol.WRITE, Protocol.REFRESH -> readWrite(guest, record == Protocol.WRITE);
            case Protocol.CALL -> readCall(guest);
            case Protocol.REQUEST, Protocol.RELEASE -> readClaim(guest, record == Protocol.REQUEST);
            default -> throw Violation.malformed("there is no record of kind " + record);
        }
    }

    private void readWrite(Guest guest, boolean hasValue) {
        Replica replica = readReplica();
        if (replica == null) {
            return;
        }
        SyncedField field = replica.page.readField(in);
        long epoch = in.readVarint();
        if (!field.fromOwner) {
            throw forbidden("it wrote " + field.name + ", which only the host may");
        } else if (replica.object.owner != guest.seat) {
            excuseOrDrop(guest, "it wrote " + field.name + " on " + replica.object + ", which it does not own");
        } else if (epoch < 0 || epoch > replica.epochOf(field)) {
            throw Violation.malformed("a write to " + field.name + " follows a correction that was never sent");
        } else if (epoch < replica.epochOf(field)) {
            in.skipRest();
        } else if (hasValue) {
            writes.read(guest, replica, field);
        } else {
            writes.overrule(guest, replica, field);
        }
    }

    private void readCall(Guest guest) {
        guest.calls.spend(1);
        Replica replica = readReplica();
        if (replica == null) {
            return;
        }
        RemoteCall call = replica.schema.readCall(in);
        if (call.callers == Callers.HOST) {
            throw forbidden("it called " + call.name + ", which only the host may");
        } else if (!call.allows(guest.seat, replica.object)) {
            excuseOrDrop(guest, "it called " + call.name + " on " + replica.object + ", which it does not own");
            return;
        }
        Audience audience =
                call.kind == RemoteCall.Kind.BROADCAST ? Audience.read(in, host.roster) : Audience.everyone();
        @Nullable Object[] values = ValueTypes.readAll(in, call.parameters);
        in.expectEnd();
        if (host.arrivedWhole(call.name, "was not run")) {
            host.arrivals.runHooks();
            host.hooks.run(
                    replica.behaviour, call.name, () -> host.deliver(replica, call, values, audience, guest.seat));
        }
    }

    private void readClaim(Guest guest, boolean request) {
        guest.calls.spend(1);
        SceneObject object = host.directory.object(in.readId());
        in.expectEnd();
        host.arrivals.runHooks();
        if (object == null || object.isDestroyed()) {
            return;
        } else if (request) {
            host.ownership.request(object, guest.seat);
        } else if (object.owner() == guest.seat) {
            host.ownership.release(object, guest.seat);
        } else {
            excuseOrDrop(guest, "it released " + object + ", which it does not own");
        }
    }

    /** Null, with the record skipped, where its object has gone. */
    private @Nullable Replica readReplica() {
        Replica replica = host.directory.replica(in.readId());
        if (replica == null || replica.object.gone) {
            in.skipRest();
            return null;
        }
        return replica;
    }

    private void excuseOrDrop(Guest guest, String offence) {
        if (!guest.mayNotKnowOfLoss()) {
            throw forbidden(offence);
        }
        in.skipRest();
    }

    private static Violation forbidden(String offence) {
        return new Violation(Disconnect.Reason.FORBIDDEN, offence);
    }
}
