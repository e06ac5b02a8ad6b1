package dev.scenewire.internal.prediction.host;

import dev.scenewire.internal.connection.ClientConnection;
import dev.scenewire.internal.interest.Interests;
import dev.scenewire.internal.interest.Viewer;
import dev.scenewire.internal.interpolation.Interpolator;
import dev.scenewire.internal.interpolation.Rewinder;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.prediction.PredictorRole;
import dev.scenewire.internal.prediction.StepTerms;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.simulation.Frames;
import dev.scenewire.internal.simulation.RewindScope;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.simulation.Simulation;
import dev.scenewire.internal.sync.CallContext;
import dev.scenewire.internal.sync.Validator;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.NetworkSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Decides which client predicts what, gives owned behaviours their owner's inputs, and shows the past that a player saw. */
public final class HostPrediction implements RewindScope.Past {
    public final Rewinder rewinder;

    private final Simulation simulation;
    private final Replicas replicas;
    private final Catalog catalog;
    private final NetworkClock clock;
    private final CallContext calls;
    private final CallbackFailures failures;

    private final Validator validator;
    private final StepTerms terms;

    private final InputBuffer.Listener onInput = this::useViewOf;
    private final Map<PlayerState, PredictingClient> byPlayer = new HashMap<>();
    private final List<PredictingClient> clients = new ArrayList<>();

    /** Whether anything has ever been simulated. Until then there is nothing to tell any client. */
    private boolean simulates;

    public HostPrediction(
            NetworkSettings settings,
            Simulation simulation,
            Replicas replicas,
            Catalog catalog,
            NetworkClock clock,
            CallContext calls,
            CallbackFailures failures,
            Interpolator interpolator) {
        this.simulation = simulation;
        this.replicas = replicas;
        this.catalog = catalog;
        this.clock = clock;
        this.calls = calls;
        this.failures = failures;

        validator = new Validator(calls, failures);
        terms = new StepTerms(
                simulation.steps.rate(),
                settings.maxPredictionSeconds(),
                settings.maxRewindSeconds(),
                settings.smoothingTicks());
        rewinder = new Rewinder(replicas, interpolator, settings.maxRewindSeconds());
    }

    public PredictingClient connect(
            Viewer viewer, ClientConnection link, References references, PredictingClient.StateSink states) {
        PlayerView view = new PlayerView(link.connection, clock, terms, catalog);
        PredictingClient client =
                new PredictingClient(viewer, link, view, simulation, replicas, failures, references, states);
        byPlayer.put(viewer.player, client);
        clients.add(client);
        return client;
    }

    public void disconnect(PlayerState player) {
        clients.remove(byPlayer.remove(player));
    }

    /** For a snapshot. */
    public void writeSteps(Output out) {
        out.writeVarint(Protocol.STEPS);
        out.writeVarint(simulation.steps.number());
        terms.write(out);
    }

    /** A client may have made the same spawn already, if it comes from a behaviour that is the client's own. */
    public void spawned(SharedObject root) {
        Simulated maker = simulation.current();
        if (maker == null || replicas.phase().rewound != null) {
            return;
        }
        PlayerState owner = maker.object.owner();
        PredictingClient client = byPlayer.get(maker.spawner == null ? owner : maker.spawner);
        if (client != null) {
            List<Simulated> spawned = new ArrayList<>();
            root.forEachMember(object -> simulation.forEach(object, spawned::add));
            spawned.forEach(simulated -> simulated.spawner = client.viewer.player);
            client.announceTakeover(root, stepOf(maker), spawned);
        }
    }

    public void ownerChanged(SharedObject object, @Nullable PlayerState before) {
        simulation.forEach(object, simulated -> {
            if (before != null || object.isAnnounced()) {
                simulated.spawner = null;
            }
            connectInputs(simulated);
        });
    }

    /** Clients cease to predict as the scene changes, so each is told again what to predict. */
    public void enterScene(boolean viewsChanged) {
        for (PredictingClient client : clients) {
            if (client.set.size() > 0) {
                client.set.noteTakeover(List.of());
            }
        }
        if (viewsChanged) {
            simulation.all().stream()
                    .filter(simulated -> simulated.source != null)
                    .forEach(this::connectInputs);
        }
    }

    /** Visits the objects whose inputs go to other clients than their owner. An input marks nothing as changed. */
    public void forEachWithPublicInputs(Consumer<SharedObject> action) {
        List<Simulated> all = simulation.all();
        for (int i = 0; i < all.size(); i++) {
            Simulated simulated = all.get(i);
            if ((simulated.predictedByAll || simulated.spawner != null)
                    && !simulated.schema.inputs.isEmpty()
                    && simulated.object.isShared()) {
                action.accept(simulated.object);
            }
        }
    }

    /** Call this at the start of each flush. */
    public void dropRevertedWrites() {
        if (catalog.predicts()) {
            RevertedWrites.drop(replicas);
        }
    }

    /** Call this before despawns are written, so that {@code onDestroy()} sees the host's last values on every client. */
    public void sendLastStates() {
        for (int i = 0; simulates && i < clients.size(); i++) {
            clients.get(i).sendLastStates();
        }
    }

    /** The network tick, once all changes have been flushed. */
    public void send() {
        List<Simulated> all = simulation.all();
        simulates |= !all.isEmpty();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).object.isShared()) {
                offer(all.get(i));
            }
        }
        for (int i = 0; simulates && i < clients.size(); i++) {
            clients.get(i).send();
        }
    }

    @Override
    public void show(PlayerState viewer, ToLongFunction<Replica> kept) {
        PredictingClient client = byPlayer.get(viewer);
        if (client != null) {
            boolean inCall = calls.isInCallFrom(viewer);
            long step = simulation.steps.number();
            rewinder.show(client.view.moment(0, inCall, step), client.view.moment(1, inCall, step), kept);
        }
    }

    @Override
    public void showPresent() {

        rewinder.showPresent();
    }

    /** A late pulse runs in a later step than the client gave it. The pulse may be another component's. */
    private long stepOf(Simulated maker) {
        long[] step = {simulation.steps.number()};
        simulation.forEach(maker.object, simulated -> {
            if (simulated.source instanceof InputBuffer buffer) {
                step[0] = Math.min(step[0], buffer.runningStep());
            }
        });
        return step[0];
    }

    private void connectInputs(Simulated simulated) {
        PlayerState owner = simulated.object.owner();
        Replica replica = simulated.schema.inputs.isEmpty() ? null : replicas.of(simulated.behaviour);
        simulated.source = replica == null || owner == null || owner.isLocal()
                ? null
                : new InputBuffer(
                        simulated,
                        owner,
                        replica,
                        simulation.steps,
                        simulation.steps.stepsIn(terms.maxPredictionSeconds()),
                        catalog.views(),
                        validator,
                        onInput);
        if (simulated.object.isAnnounced()) {
            simulated.startingInputs.reset();
        }
    }

    private void useViewOf(PlayerState owner, Frames inputs, long frame, boolean pulse) {
        PredictingClient client = byPlayer.get(owner);
        if (client != null) {
            client.view.useInput(inputs, frame, simulation.steps.number(), pulse);
        }
    }

    private void offer(Simulated simulated) {
        PlayerState owner = simulated.object.owner();
        if (simulated.predictedByAll) {
            for (int i = 0; i < clients.size(); i++) {
                offer(simulated, clients.get(i), PredictorRole.VIEWER);
            }
            return;
        }
        offer(simulated, byPlayer.get(owner), PredictorRole.OWNER);
        if (simulated.spawner != owner) {
            offer(simulated, byPlayer.get(simulated.spawner), PredictorRole.SPAWNER);
        }
    }

    private static void offer(Simulated simulated, @Nullable PredictingClient client, PredictorRole role) {
        if (client != null && Interests.knows(client.viewer, simulated.object)) {
            client.set.propose(
                    simulated, simulated.object.owner() == client.viewer.player ? PredictorRole.OWNER : role);
        }
    }
}
