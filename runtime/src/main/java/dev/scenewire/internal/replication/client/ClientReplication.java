package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.interpolation.Interpolator;
import dev.scenewire.internal.interpolation.ShownValues;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.prediction.client.ClientPrediction;
import dev.scenewire.internal.replication.TrafficCounter;
import dev.scenewire.internal.session.SessionReader;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.time.HostClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.SharedObject;
import java.util.function.Function;
import java.util.function.Supplier;

/** Assembles a client's side of replication. It trusts the host with the game, but not with its memory or its time. */
public final class ClientReplication {
    public final ClientOutbox outbox;
    public final Interpolator interpolator;
    public final ClientPrediction prediction;
    public final TrafficCounter counter = new TrafficCounter();
    public final Input streamInput;
    public final Input datagramInput;

    private final PlayerState local;
    private final DeferredHooks deferred;
    private final SpawnTimeline timeline;
    private final ClientInbox inbox;

    /** {@code sessionReaders} makes the reader of the records that are about no object. */
    public ClientReplication(
            PeerParts parts,
            Supplier<HostConnection> host,
            HostClock hostClock,
            Function<SessionReader.Listener, SessionReader> sessionReaders) {
        local = parts.roster.local();
        ShownValues shown = new ShownValues(false, parts.received, parts.detector, parts.failures);
        interpolator = new Interpolator(parts.clock, hostClock, parts.settings.smoothingTicks(), shown);
        parts.replicas.addObserver(interpolator);

        deferred = new DeferredHooks(
                parts.world,
                parts.hooks,
                parts.failures,
                parts.received,
                parts.memory,
                parts.staleReferences,
                interpolator,
                local);
        int mostObjects = parts.settings.maxSpawnedObjects();
        timeline = new SpawnTimeline(
                parts.world, parts.hierarchy, parts.replicas, parts.clock, deferred, mostObjects, parts.limits);
        deferred.skipRemovalIf(timeline::lingers);
        ObjectReferences references = parts.referencesWithout(SharedObject::isHidden, false);
        ObjectReferences inDatagrams = parts.referencesWithout(SharedObject::isHidden, true);
        references.setListener(timeline::start);
        inDatagrams.setListener(timeline::start);
        streamInput = new Input(references, parts.limits);
        datagramInput = new Input(inDatagrams, parts.limits);
        prediction = new ClientPrediction(parts, host, interpolator.view, references, timeline::show);
        WriteSender writes = new WriteSender(host, parts.clock, parts.limits, parts.failures, references, counter);
        outbox = new ClientOutbox(
                host,
                local,
                parts.replicas,
                parts.owners,
                parts.detector,
                parts.dirty,
                parts.limits,
                writes,
                prediction.view,
                references);
        ClientObjects objects = new ClientObjects(
                parts.world,
                parts.hierarchy,
                parts.directory,
                parts.replicas,
                parts.owners,
                parts.staleReferences,
                deferred,
                outbox,
                timeline,
                prediction.spawns,
                mostObjects);
        StateReader states = new StateReader(
                host, parts.replicas, parts.received, prediction, interpolator.view, streamInput, datagramInput);
        ClientCallReader calls = new ClientCallReader(
                host, parts.replicas, parts.roster, parts.calls, parts.received, parts.failures, timeline);
        inbox = new ClientInbox(
                sessionReaders.apply(deferred), objects, states, calls, parts.memory, deferred, prediction, host);
    }

    /** Moves the smoothed past on, with the spawns and despawns in it. */
    public void interpolate() {
        prediction.view.beginTick();
        interpolator.advance();
        if (timeline.advance()) {
            deferred.run();
        }
    }

    /** Whether all that has arrived is being shown, and all that was predicted is confirmed. */
    public boolean isSettled() {
        return interpolator.isStill() && timeline.isEmpty() && prediction.scheduler.isSettled();
    }

    /** The first on each connection is a snapshot. */
    public void readBatch(Input in, boolean first) {
        inbox.readBatch(in, first);
    }

    public void readDatagram(Input in) {
        inbox.readDatagram(in);
    }

    /** Tells the game that this client's own connection has broken. */
    public void announceAbsence() {
        deferred.setAway(local, true);
        deferred.run();
    }
}
