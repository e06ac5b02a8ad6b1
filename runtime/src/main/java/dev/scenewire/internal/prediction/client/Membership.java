package dev.scenewire.internal.prediction.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.prediction.PredictorRole;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.simulation.Simulation;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Starts and ends the prediction of behaviours, as the host's list of them changes. */
final class Membership {
    /** One entry of the host's list. The client reads the state of each, also of one that it does not predict. */
    record Listed(Predicted predicted, PredictorRole role) {}

    private final Simulation simulation;
    private final Directory directory;
    private final Replicas replicas;
    private final Catalog catalog;
    private final ObjectReferences references;
    private final List<Predicted> all;
    private final Supplier<HostConnection> host;
    private final Consumer<SharedObject> onStart;
    private final Output decline = PlainBytes.output();
    private final List<Listed> listed = new ArrayList<>();

    /** Kept through a broken connection, so that a pulse which was lost with it is sent again. */
    private Map<Simulated, Predicted> known = new HashMap<>();

    private long version;
    private int window = 1;

    /** {@code onStart} hears of each object whose fields the client begins to predict or to control. */
    Membership(
            Simulation simulation,
            Directory directory,
            Replicas replicas,
            Catalog catalog,
            List<Predicted> all,
            Supplier<HostConnection> host,
            ObjectReferences references,
            Consumer<SharedObject> onStart) {
        this.references = references;
        this.all = all;
        this.host = host;
        this.onStart = onStart;
        this.simulation = simulation;
        this.directory = directory;
        this.replicas = replicas;
        this.catalog = catalog;
    }

    /** 0 until the host has sent a list on this connection. */
    long version() {
        return version;
    }

    List<Listed> listed() {
        return listed;
    }

    /** The most steps that the client predicts past the host's state. */
    int window() {
        return window;
    }

    /** What is kept already has no room for more. */
    void setWindow(int steps) {
        window = known.isEmpty() ? steps : Math.min(window, steps);
    }

    /** Reads a {@code PREDICTS} record. The client has predicted {@code lead} seconds past the host's last state. */
    void read(Input in, double lead) {
        version = Math.max(1, in.readId());
        listed.clear();
        Map<Simulated, Predicted> before = known;
        Set<Predicted> ending = new LinkedHashSet<>(all);
        known = new HashMap<>();
        all.clear();
        try {
            for (int left = in.readCount(); left > 0; left--) {
                readEntry(in, before, ending);
            }
        } finally {
            ending.forEach(predicted -> endUnlessProvisional(predicted, lead));
        }
        before.values()
                .forEach(predicted -> setOwned(
                        predicted, known.containsKey(predicted.simulated) && predicted.role == PredictorRole.OWNER));
    }

    /** For a predicted spawn. */
    void spawned(SharedObject object, long step) {
        simulation.forEach(object, simulated -> {
            Predicted predicted = new Predicted(simulated, window, simulation.values);
            predicted.spawnedIn = step;
            predicted.since = step;
            predicted.states.save(step, simulated.behaviour);
            if (object.owner() == null) {
                predicted.lastKnownInputs.save(0, simulated.behaviour);
                simulated.startingInputs.clearPulses(predicted.lastKnownInputs, 0);
            }
            predicted.setInputsAside();
            known.put(simulated, predicted);
            all.add(predicted);
        });
    }

    /** For a predicted spawn that has been taken over, so that the host's first values do not move it back. */
    void shared(SharedObject object) {
        simulation.forEach(object, simulated -> bind(Objects.requireNonNull(known.get(simulated))));
    }

    void dropDestroyed() {
        Predicate<Predicted> gone = predicted -> predicted.role == null && predicted.behaviour.isDestroyed();
        all.removeIf(gone);
        known.values().removeIf(gone);
    }

    /** For a connection that has ended. A snapshot is about to set every field, if the session goes on. */
    void endAll() {
        all.forEach(Membership::end);
        all.clear();
        listed.clear();
        version = 0;
    }

    /** For when inputs are to carry another number of views. */
    void forgetInputs() {
        known.values().forEach(predicted -> predicted.ownInputs = null);
    }

    private void readEntry(Input in, Map<Simulated, Predicted> before, Set<Predicted> ending) {
        SharedObject object = Violation.requirePresent(directory.object(in.readId()), "object");
        Simulated simulated = simulation.find(object, in.readIndex(Integer.MAX_VALUE, "a component's number"));
        PredictorRole role = PredictorRole.read(in);
        if (simulated == null || known.containsKey(simulated)) {
            throw Violation.malformed("a list of what to predict names a component of " + object + " that it cannot");
        }
        Predicted predicted = Objects.requireNonNullElseGet(
                before.get(simulated), () -> new Predicted(simulated, window, simulation.values));
        known.put(simulated, predicted);
        listed.add(new Listed(predicted, role));
        boolean running = ending.remove(predicted);
        if (role == PredictorRole.SPAWNER && !running) {
            decline.clear().writeVarint(object.id());
            host.get().sender.add(Protocol.DECLINE, decline);
            return;
        }
        predicted.role = role;
        all.add(predicted);
        setOwned(predicted, role == PredictorRole.OWNER);
        if (!running) {
            bind(predicted);
            if (!simulated.schema.predicted.isEmpty() || !simulated.schema.inputs.isEmpty()) {
                onStart.accept(object);
            }
            if (predicted.ownInputs != null) {
                predicted.ownInputs.resend();
            }
        }
    }

    private void setOwned(Predicted predicted, boolean owned) {
        Simulated simulated = predicted.simulated;
        if (owned && predicted.ownInputs == null && !simulated.schema.inputs.isEmpty()) {
            predicted.ownInputs = new OwnInputs(simulated, window, catalog.views(), references::isUnknown);
        } else if (!owned && predicted.ownInputs != null) {
            predicted.ownInputs = null;
            simulated.startingInputs.reset();
        }
    }

    private void bind(Predicted predicted) {
        predicted.replicas.clear();
        replicas.forEachPage(predicted.behaviour, replica -> {
            predicted.replicas.add(replica);
            replica.setPredicted(true);
            Timeline.forgetPredicted(replica);
        });
    }

    private void endUnlessProvisional(Predicted predicted, double lead) {
        SharedObject object = predicted.simulated.object;
        if (object.isProvisional() && !predicted.behaviour.isDestroyed()) {
            known.put(predicted.simulated, predicted);
            all.add(predicted);
            return;
        }
        end(predicted);
        if (!object.isGone() && !object.isHidden()) {
            predicted.replicas.forEach(replica -> Timeline.handOverPredicted(replica, lead));
        }
    }

    private static void end(Predicted predicted) {
        for (Replica replica : predicted.replicas) {
            replica.setPredicted(false);
            Timeline.forgetPredicted(replica);
        }
        predicted.simulated.blend = null;
        predicted.role = null;
        predicted.since = Long.MAX_VALUE;
    }
}
