package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.replication.StateEncoder;
import dev.scenewire.internal.replication.TrafficCounter;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.FieldSet;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import java.util.function.Supplier;

/** Encodes an owner's writes, one record for each field. */
final class WriteSender {
    private final Supplier<HostConnection> host;
    private final NetworkClock clock;
    private final SizeLimits limits;
    private final CallbackFailures failures;
    private final ObjectReferences references;
    private final StateEncoder encoder;
    private final Output body;
    private final Output timestamp = PlainBytes.output();

    /** Unreliable fields that have to go in the stream once the queue has emptied, with the value that they then have. */
    private final FieldSet postponed = new FieldSet();

    private long lastTimestamp;

    WriteSender(
            Supplier<HostConnection> host,
            NetworkClock clock,
            SizeLimits limits,
            CallbackFailures failures,
            ObjectReferences references,
            TrafficCounter counter) {
        this.host = host;
        this.clock = clock;
        this.limits = limits;
        this.failures = failures;
        this.references = references;
        encoder = new StateEncoder(references, clock, failures, counter);
        body = encoder.values;
    }

    void restart() {
        lastTimestamp = 0;
        postponed.take();
    }

    void sendReliably(Replica replica, long mask) {
        send(replica, mask, false);
    }

    void sendUnreliably(Replica replica, long mask) {
        send(replica, mask, true);
    }

    void sendWhenFree(Replica replica, long mask) {
        if (host.get().sender.isWaiting()) {
            postponed.add(replica, mask);
        } else {
            sendReliably(replica, mask);
        }
    }

    boolean anyPostponed() {
        return !postponed.isEmpty();
    }

    void sendPostponed() {
        if (anyPostponed()) {
            postponed.take().forEach((replica, mask) -> sendReliably(replica, replica.object.isGone() ? 0 : mask));
        }
    }

    /** The host cannot know of a reference that is still on its way there, so it is asked for its own value. */
    void refreshIfHoldingHidden(Replica replica) {
        for (long left = replica.page.referring & replica.page.fromOwner; left != 0; left &= left - 1) {
            SyncedField field = replica.page.first(left);
            int hidden = references.hiddenTargets();
            failures.encode(body.clear(), replica, field, field.get(replica.behaviour));
            if (references.hiddenTargets() != hidden) {
                refresh(replica, field);
            }
        }
    }

    private void send(Replica replica, long mask, boolean unreliable) {
        for (long left = mask & ~replica.locked(); left != 0; left &= left - 1) {
            send(replica, replica.page.first(left), unreliable);
        }
    }

    /** A value that cannot be sent as it is gets asked back from the host, or this peer alone would hold it. */
    private void send(Replica replica, SyncedField field, boolean unreliable) {
        int hidden = references.hiddenTargets();
        writeAddress(replica, field);
        int start = body.size();
        encoder.writeMotions(body, replica, field.bit);
        boolean written = encoder.writeFields(body, replica, field.bit, false);
        int size = body.size() - start;
        boolean fits = limits.fits(size);
        if (!fits
                && field.collection != null
                && !field.contents(replica.behaviour).goesWhole()) {
            // The whole may be smaller than the operations that made it.
            field.contents(replica.behaviour).sendWhole();
            send(replica, field, unreliable);
            return;
        }
        // An object that is hidden by now was written as null, and that must not reach the host.
        written &= references.hiddenTargets() == hidden;
        if (written && fits) {
            put(replica, field, unreliable);
            return;
        } else if (written) {
            String problem = "It takes " + (size + Protocol.FRAMING_BYTES) + " bytes and the limit is "
                    + limits.maxMessageBytes() + ", so the host's value comes back.";
            failures.report(replica.behaviour, "Sending " + field.name, new IllegalStateException(problem));
        }
        refresh(replica, field);
    }

    /** What is too large for a datagram goes in the stream. */
    private void put(Replica replica, SyncedField field, boolean unreliable) {
        HostConnection link = host.get();
        if (unreliable && link.connection.datagrams.addRecord(Protocol.WRITE, body)) {
            return;
        } else if (unreliable && link.sender.isWaiting()) {
            postponed.add(replica, field.bit);
            return;
        } else if (field.isTimed() && lastTimestamp != clock.timestamp()) {
            lastTimestamp = clock.timestamp();
            timestamp.clear().writeVarint(lastTimestamp);
            link.sender.add(Protocol.STAMP, timestamp);
        }
        link.sender.add(Protocol.WRITE, body);
    }

    private void refresh(Replica replica, SyncedField field) {
        writeAddress(replica, field);
        host.get().sender.add(Protocol.REFRESH, body);
    }

    private void writeAddress(Replica replica, SyncedField field) {
        body.clear().writeVarint(replica.id);
        body.writeVarint(field.slot);
        body.writeVarint(replica.epochOf(field));
    }
}
