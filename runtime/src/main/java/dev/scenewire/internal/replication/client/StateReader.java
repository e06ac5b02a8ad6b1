package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.collection.Operation;
import dev.scenewire.internal.connection.Connection;
import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.interpolation.ViewClock;
import dev.scenewire.internal.prediction.client.ClientPrediction;
import dev.scenewire.internal.replication.FreshValues;
import dev.scenewire.internal.schema.ClassDescriptor;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.net.NetworkStats;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** On a client, reads the host's values of fields. */
final class StateReader implements ClassDescriptor.ValueReader<Replica> {
    private final Supplier<HostConnection> host;
    private final Replicas replicas;
    private final ReceivedValues received;

    private final ClientPrediction prediction;
    private final ViewClock view;
    private final EntryCursor inStream;
    private final EntryCursor inDatagram;

    StateReader(
            Supplier<HostConnection> host,
            Replicas replicas,
            ReceivedValues received,
            ClientPrediction prediction,
            ViewClock view,
            Input stream,
            Input datagrams) {
        this.prediction = prediction;
        this.view = view;
        inStream = new EntryCursor(replicas, received, stream);
        inDatagram = new EntryCursor(replicas, received, datagrams);
        this.host = host;
        this.replicas = replicas;
        this.received = received;
    }

    /** Reads the entries of a {@code STATE} record in the stream. */
    void readState(Input in) {
        Connection connection = host.get().connection;
        for (inStream.beginRecord(); inStream.hasEntry(); ) {
            if (!inStream.readRun()) {
                readFields(
                        in,
                        Violation.requirePresent(replicas.get(inStream.take()), "behaviour"),
                        inStream.mask,
                        connection);
            }
        }
    }

    /** The same in a datagram, where an entry may be for a replica that this client lacks. */
    void readDatagramState(Input in) {
        Connection connection = host.get().connection;
        for (inDatagram.beginRecord(); inDatagram.hasEntry(); ) {
            readSizedEntry(in, inDatagram.take(), inDatagram.mask, connection);
        }
    }

    /** The predicted fields of a replica that is about to go, which take the place of this client's prediction. */
    void readLastState(Input in) {
        Replica replica = Violation.requirePresent(replicas.get(in.readId()), "behaviour");
        boolean predicted = replica.predicted() != 0;
        replica.setPredicted(false);
        readFields(in, replica, in.readVarint(), host.get().connection);
        replica.setPredicted(predicted);
    }

    void readReset(Input in) {
        Replica replica = Violation.requirePresent(replicas.get(in.readId()), "behaviour");
        SyncedField field = replica.page.readField(in);
        if (!field.fromOwner) {
            throw Violation.malformed("the host corrected " + field.name + ", which no owner writes");
        } else if (field.unreliable) {
            Timeline.of(replica).setOrder(field, host.get().connection.order());
        }
        replica.setEpoch(field, in.readVarint());
        replica.mayHoldHidden |= field.bit & replica.page.referring & ~replica.locked();
        readValue(in, replica, field, true, false);
    }

    @Override
    public void read(Replica replica, Input in, int slot, long keep) {
        SyncedField field = replica.page.fields[slot];
        readValue(in, replica, field, (keep & field.bit) != 0, field.interpolated);
    }

    @Override
    public void sample(Replica replica, int slot, long bits, long keep) {
        SyncedField field = replica.page.fields[slot];
        if ((keep & field.bit) != 0) {
            sample(replica, field, bits, null);
        }
    }

    private void readSizedEntry(Input in, long id, long mask, Connection connection) {
        int outer = in.enter(in.readVarint());
        Replica replica = replicas.find(id);
        if (replica == null || replica.object.isHidden()) {
            in.skipRest();
            connection.discard(NetworkStats.Discard.NO_TARGET);
        } else {
            readFields(in, replica, mask, connection);
        }
        in.leave(outer);
    }

    private void readFields(Input in, Replica replica, long mask, Connection connection) {
        FieldPage page = replica.page;
        if ((mask & ~page.all) != 0) {
            throw Violation.malformed("a mask names a field that " + replica.object + " does not have");
        } else if ((mask & page.interpolated) != 0) {
            Timeline.of(replica).readMotions(in, mask, connection.timestamp());
        }
        if ((mask & replica.predicted()) != 0) {
            prediction.awaitState(connection.timestamp());
        }
        if ((mask & page.rewound & ~page.interpolated) != 0) {
            view.hearStepwise(connection.timestamp());
        }
        // What this peer may write is its own write coming back, and by now it may have made a later one.
        long keep = FreshValues.of(replica, mask & replica.locked() & ~replica.predicted(), connection);
        long stored = keep & ~page.delegated & ~page.interpolated;
        // Hooks run in the order of the fields, so where the descriptor stores only some of them, it reads one at a
        // time.
        boolean oneByOne = (keep & ~stored & page.hooked) != 0;
        for (long left = mask; left != 0; ) {
            long part = oneByOne ? Long.lowestOneBit(left) : left;
            received.beforeStoring(replica, stored & part);
            page.descriptor.read(replica.behaviour, in, page, part, keep, this, replica);
            left &= ~part;
        }
        received.afterStoring(replica, stored);
    }

    private void readValue(Input in, Replica replica, SyncedField field, boolean keep, boolean smooth) {
        if (field.primitive != null) {
            long bits = field.primitive.readBits(in);
            if (keep && smooth) {
                sample(replica, field, bits, null);
            } else if (keep) {
                received.storeBits(replica, field, bits);
            }
        } else if (field.collection != null) {
            List<Operation> operations = field.collection.read(in);
            if (keep) {
                received.apply(replica, field, operations, in);
            }
        } else {
            Object value = field.type.read(in);
            if (keep && smooth) {
                sample(replica, field, 0, value);
            } else if (keep) {
                received.store(replica, field, value);
            }
        }
        received.arrivedWhole(in, field.name, "holds a null in place of a record");
    }

    private void sample(Replica replica, SyncedField field, long bits, @Nullable Object value) {
        Timeline.of(replica).trackOf(field).receive(host.get().connection.timestamp(), field, bits, value);
    }
}
