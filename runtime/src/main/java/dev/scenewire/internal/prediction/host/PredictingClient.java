package dev.scenewire.internal.prediction.host;

import dev.scenewire.internal.connection.ClientConnection;
import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewer;
import dev.scenewire.internal.prediction.PredictorRole;
import dev.scenewire.internal.schema.FieldGroup;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.simulation.Simulation;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PrimitiveType;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import java.util.List;
import java.util.function.Consumer;

/** One connected client: reads its inputs, and sends it each network tick the whole state of what it predicts. */
public final class PredictingClient {
    /** Sends the client those of a replica's predicted fields that it may read, as ordinary state. */
    public interface StateSink {
        /** For a replica that the client has ceased to predict. */
        void sendPredicted(Replica replica);

        /** For one that it still predicts, and that is about to go. */
        void sendLastPredicted(Replica replica);
    }

    final Viewer viewer;
    final PlayerView view;
    final PredictedSet set = new PredictedSet();

    private final ClientConnection link;
    private final Simulation simulation;
    private final CallbackFailures failures;
    private final Consumer<Simulated> onLeft;
    private final Consumer<Simulated> onDespawn;
    private final Output body;

    /** The step of the newest input that has arrived, or 0, and the step that had been run by then. */
    private long echo;

    private long echoArrival;

    PredictingClient(
            Viewer viewer,
            ClientConnection link,
            PlayerView view,
            Simulation simulation,
            Replicas replicas,
            CallbackFailures failures,
            References references,
            StateSink states) {
        this.viewer = viewer;
        this.link = link;
        this.view = view;
        this.simulation = simulation;
        this.failures = failures;
        onLeft = forKnownPages(replicas, states::sendPredicted);
        onDespawn = forKnownPages(replicas, states::sendLastPredicted);
        body = new Output(references);
    }

    /** Reads the rest of an {@code INPUT} record, for a replica that this client owns. */
    public void readInputs(Input in, Replica replica) {
        Simulated simulated = simulation.of(replica.behaviour);
        if (simulated == null || !(simulated.source instanceof InputBuffer buffer)) {
            throw Violation.malformed("it sent inputs for a behaviour of " + replica.object + " that has none");
        }
        long present = simulation.steps.number();
        buffer.codec.begin();
        while (in.remaining() > 0) {
            long step = buffer.codec.read(in);
            if (buffer.isTooEarly(step)) {
                in.skipRest();
            } else if (step > buffer.newest()) {
                view.measure((double) (present + 1 - step) * simulation.steps.length());
                view.limit(buffer.codec.last(), 0);
                buffer.add(step);
            }
        }
        if (buffer.newest() > echo) {
            echo = buffer.newest();
            echoArrival = present;
        }
    }

    /** Reads the view that comes before a call's arguments. */
    public void readCallView(Input in, int views) {
        view.readCall(in, views);
    }

    /** Hears that the client did not predict an object's spawn after all, and so will not predict the object. */
    public void decline(SharedObject object) {
        simulation.forEach(object, simulated -> {
            if (simulated.spawner == viewer.player) {
                simulated.spawner = null;
            }
        });
    }

    /** Says, ahead of a group's spawn, which of the client's steps made it. */
    void announceTakeover(SharedObject root, long step, List<Simulated> spawned) {
        Output out = link.outgoing.records();
        out.writeVarint(Protocol.TAKEOVER);
        out.writeVarint(root.id());
        out.writeVarint(step);
        set.noteTakeover(spawned);
    }

    /** The network tick. A budget does not hold the state back, as half of a step's would make the client mispredict. */
    void send() {
        boolean changed = set.commit(link.outgoing, onLeft);
        if (!changed && (set.size() == 0 || link.isCongested())) {
            return;
        }
        // A datagram could overtake the new set, or the spawn of what a field refers to.
        boolean inStream = changed;
        writeHead();
        for (int i = 0; i < set.size(); i++) {
            Schema schema = set.member(i).schema;
            inStream |= schema.predicted.refers() || (set.role(i) != PredictorRole.OWNER && schema.inputs.refers());
            if (!writeMember(set.member(i), set.role(i) == PredictorRole.OWNER)) {
                return;
            }
        }
        if (inStream || !link.connection.datagrams.addRecord(Protocol.PREDICTED, body)) {
            link.outgoing.records().appendRecord(Protocol.PREDICTED, body);
        }
    }

    void sendLastStates() {
        set.forEachLeaving(onDespawn);
    }

    private Consumer<Simulated> forKnownPages(Replicas replicas, Consumer<Replica> action) {
        return simulated -> {
            if (simulated.object.id() != 0 && Interests.knows(viewer, simulated.object)) {
                replicas.forEachPage(simulated.behaviour, action);
            }
        };
    }

    private void writeHead() {
        long step = simulation.steps.number();
        long processed = step;
        for (int i = 0; i < set.size(); i++) {
            if (set.role(i) == PredictorRole.OWNER && set.member(i).source instanceof InputBuffer buffer) {
                processed = Math.min(processed, buffer.processed());
            }
        }
        body.clear().writeVarint(set.version());
        body.writeVarint(step);
        body.writeVarint(step - processed);
        body.writeLong(echo - step);
        body.writeVarint(step - echoArrival);
    }

    /** Returns whether every value could be written. */
    private boolean writeMember(Simulated simulated, boolean owned) {
        try {
            if (simulated.blends) {
                body.writeByte((byte) simulated.teleports);
            }
            writeFields(simulated, simulated.schema.predicted, owned);
            if (!owned) {
                writeFields(simulated, simulated.schema.inputs, false);
            } else if (simulated.source instanceof InputBuffer buffer) {
                body.writeLong(buffer.newest() - simulation.steps.number());
            }
            return true;
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            failures.report(simulated.behaviour, "Encoding the predicted fields", failure);
            return false;
        }
    }

    private void writeFields(Simulated simulated, FieldGroup group, boolean owned) {
        for (SyncedField field : group.fields) {
            int start = body.size();
            if (field.ownerOnly && !owned) {
                continue;
            } else if (field.exactType() instanceof PrimitiveType primitive) {
                primitive.writeBits(body, field.bits(simulated.behaviour));
            } else {
                field.exactType().write(body, field.get(simulated.behaviour));
            }
            field.countBytes(body.size() - start);
        }
    }
}
