package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.ValueTypes;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Callers;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkStats;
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
        host.references.sender = guest;
        try {
            if (guest.unread.size() > 0 && guest.limiter.mayRead()) {
                readUnread(guest);
            }
            for (ByteBuffer message = guest.receive(); message != null; message = guest.receive()) {
                in.open(message);
                readMessage(guest);
                host.arrivals.runHooks();
            }
            for (ByteBuffer datagram = guest.receiveDatagram(); datagram != null; datagram = guest.receiveDatagram()) {
                in.open(datagram);
                readDatagram(guest);
            }
        } catch (Violation violation) {
            guest.drop(violation.toDisconnect());
            host.arrivals.runHooks();
        }
        host.references.sender = null;
        guest.checkLine();
    }

    private void readUnread(Guest guest) {
        byte[] rest = guest.unread.toArray();
        guest.unread.clear();
        guest.line.returnToStream();
        in.open(rest, 0, rest.length);
        readRecords(guest);
        host.arrivals.runHooks();
    }

    private void readDatagram(Guest guest) {
        int size = in.remaining();
        // The network may have repeated it, so only a new one costs credit.
        if (guest.line.openDatagram(in) && guest.limiter.chargeBytes(size, true)) {
            readRecords(guest);
            host.arrivals.runHooks();
        } else {
            guest.chargeWork(Protocol.LEAST_MESSAGE_COST);
        }
    }

    private void readMessage(Guest guest) {
        int size = in.remaining();
        int kind = in.readByte();
        if (kind == Protocol.LEAVING) {
            guest.limiter.setLeaving();
        }
        if (kind != Protocol.BYE) {
            guest.limiter.chargeBytes(size, false);
        }
        switch (kind) {
            case Protocol.DATA -> {
                guest.acknowledge(in.readVarint(), host.listened);
                readRecords(guest);
            }
            case Protocol.LEAVING -> in.expectEnd();
            case Protocol.PULSE -> guest.line.readPulse(in);
            case Protocol.BYE -> {
                Disconnect cause = Handshake.readBye(in);
                boolean plain = cause.reason() == Disconnect.Reason.LEFT;
                guest.drop(
                        new Disconnect(Disconnect.Reason.LEFT, plain ? "" : "it gave up on the host, saying " + cause));
            }
            default -> throw Violation.malformed("a message of kind " + kind + " is out of place");
        }
    }

    private void readRecords(Guest guest) {
        while (in.remaining() > 0 && guest.ended() == null) {
            if (!guest.limiter.mayRead() && !guest.line.isInDatagram()) {
                in.moveRestTo(guest.unread);
                return;
            }
            int record = in.readByte();
            int outer = in.enter(in.readVarint());
            readRecord(record, guest);
            in.leave(outer);
        }
    }

    private void readRecord(int record, Guest guest) {
        if (guest.line.isInDatagram() && record != Protocol.WRITE && record != Protocol.CALL) {
            throw Violation.malformed("a record of kind " + record + " has no place in a datagram");
        }
        switch (record) {
            case Protocol.WRITE, Protocol.REFRESH -> readWrite(guest, record == Protocol.WRITE);
            case Protocol.CALL -> readCall(guest);
            case Protocol.REQUEST, Protocol.RELEASE -> readClaim(guest, record == Protocol.REQUEST);
            case Protocol.STAMP -> guest.line.readTime(in);
            case Protocol.SPENT -> guest.limiter.readReport(in);
            case Protocol.OUTDATED -> guest.outdated = true;
            default -> throw Violation.malformed("there is no record of kind " + record);
        }
    }

    private void readWrite(Guest guest, boolean hasValue) {
        Replica replica = readReplica(guest);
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
        } else if (epoch < replica.epochOf(field) || (hasValue && !guest.line.admits(replica, field))) {
            in.skipRest();
        } else if (hasValue) {
            writes.read(guest, replica, field);
        } else {
            writes.overrule(guest, replica, field);
        }
    }

    private void readCall(Guest guest) {
        if (!guest.limiter.chargeCall(guest.line.isInDatagram())) {
            in.skipRest();
            return;
        }
        Replica replica = readReplica(guest);
        if (replica == null) {
            return;
        }
        RemoteCall call = replica.schema.readCall(in);
        if (call.callers == Callers.HOST) {
            throw forbidden("it called " + call.name + ", which only the host may");
        } else if (!call.allows(guest.seat, replica.object)) {
            excuseOrDrop(guest, "it called " + call.name + " on " + replica.object + ", which it does not own");
            return;
        } else if (!guest.line.admits(replica, call)) {
            in.skipRest();
            return;
        }
        Audience audience = call.kind == RemoteCall.Kind.BROADCAST ? Audience.read(in, host.roster) : host.everyone;
        int nonFinite = in.nonFiniteNumbers();
        @Nullable Object[] values = ValueTypes.readAll(in, call.parameters);
        in.expectEnd();
        if (host.arrivedWhole(call.name, "was not run") && mayRun(call, in.nonFiniteNumbers() == nonFinite)) {
            host.arrivals.runHooks();
            try {
                host.deliver(replica, call, values, audience, guest.seat);
            } catch (Throwable failure) {
                host.hooks.report(replica.behaviour, call.name, failure);
            }
        }
    }

    private boolean mayRun(RemoteCall call, boolean finite) {
        if (!finite && !call.allowNonFinite && host.isFirstWarningOf(call)) {
            host.stage.warn(
                    "A client's call of " + call.name + " was not run, because it has a number that is not finite."
                            + " If that is wanted, give its annotation allowNonFinite = true. This is logged once.");
        }
        return finite || call.allowNonFinite;
    }

    private void readClaim(Guest guest, boolean request) {
        guest.limiter.chargeCall(false);
        SceneObject object = host.directory.object(in.readId());
        in.expectEnd();
        host.arrivals.runHooks();
        if (object == null || object.isDestroyed() || !host.interests.knows(guest, object)) {
            return;
        } else if (request) {
            host.ownership.request(object, guest.seat);
        } else if (object.owner() == guest.seat) {
            host.ownership.release(object, guest.seat);
        } else {
            excuseOrDrop(guest, "it released " + object + ", which it does not own");
        }
    }

    /** Null, with the record skipped, where its object has gone or is hidden from this client. */
    private @Nullable Replica readReplica(Guest guest) {
        Replica replica = host.directory.replica(in.readId());
        if (replica == null || replica.object.gone || !host.interests.knows(guest, replica.object)) {
            passOver(guest);
            return null;
        }
        return replica;
    }

    /** A datagram can be held up for any time, so it is always excused. */
    private void excuseOrDrop(Guest guest, String offence) {
        if (!guest.line.isInDatagram() && !guest.mayNotKnowOfLoss()) {
            throw forbidden(offence);
        }
        passOver(guest);
    }

    private void passOver(Guest guest) {
        in.skipRest();
        if (guest.line.isInDatagram()) {
            host.tally.discard(NetworkStats.Discard.NO_TARGET);
        }
    }

    private static Violation forbidden(String offence) {
        return new Violation(Disconnect.Reason.FORBIDDEN, offence);
    }
}
