package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.interpolation.Interpolator;
import dev.scenewire.internal.interpolation.ShownValues;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.prediction.client.ClientPrediction;
import dev.scenewire.internal.replication.Answers;
import dev.scenewire.internal.replication.SceneFingerprints;
import dev.scenewire.internal.replication.TrafficCounter;
import dev.scenewire.internal.session.SessionReader;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.time.HostClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.net.Disconnect;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Assembles a client's side of replication. It trusts the host with the game, but not with its memory or its time. */
public final class ClientReplication {
    public final ClientOutbox outbox;
    public final Interpolator interpolator;
    public final ClientPrediction prediction;
    public final TrafficCounter counter = new TrafficCounter();
    public final Input streamInput;
    public final Input datagramInput;
    public final SceneFingerprints fingerprints;

    private final PlayerState local;
    private final Supplier<HostConnection> host;
    private final DeferredHooks deferred;
    private final SpawnTimeline timeline;
    private final ClientInbox inbox;
    private final MissedCalls missed;
    private final SceneReader scenes;
    private final Replicas replicas;
    private final ClientObjects objects;
    private final ClientCallReader calls;
    private final ClientCallSender callSender;

    /** {@code sessionReaders} makes the reader of the records that are about no object. */
    public ClientReplication(
            PeerParts parts,
            Supplier<HostConnection> host,
            HostClock hostClock,
            Consumer<Disconnect> giveUp,
            Function<SessionReader.Listener, SessionReader> sessionReaders) {
        this.host = host;
        local = parts.roster.local();
        replicas = parts.replicas;
        ShownValues shown = new ShownValues(false, parts.received, parts.detector, parts.failures);
        interpolator = new Interpolator(parts.clock, hostClock, parts.settings.smoothingTicks(), shown);
        parts.replicas.addObserver(interpolator);

        deferred = newDeferredHooks(parts);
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
        callSender = new ClientCallSender(
                host,
                giveUp,
                parts.roster.local(),
                parts.settings,
                parts.limits,
                prediction.view,
                new Answers(parts.limits, parts.failures),
                references);
        EarlyCalls early = new EarlyCalls(parts.snapshots, parts.failures, callSender);
        outbox = new ClientOutbox(
                host, local, parts.replicas, parts.owners, parts.detector, parts.dirty, writes, callSender, early);
        objects = newObjects(parts);
        StateReader states = new StateReader(
                host, parts.replicas, parts.received, prediction, interpolator.view, streamInput, datagramInput);
        calls = new ClientCallReader(
                host,
                parts.replicas,
                parts.roster,
                parts.calls,
                parts.received,
                parts.failures,
                timeline,
                outbox,
                callSender.requests);
        missed = new MissedCalls(calls, callSender, outbox, new Input(inDatagrams, parts.limits));
        fingerprints = new SceneFingerprints(parts.world, parts.catalog);
        scenes = newSceneReader(parts);
        inbox = new ClientInbox(
                sessionReaders.apply(deferred),
                objects,
                states,
                calls,
                missed,
                scenes,
                outbox,
                callSender,
                parts.memory,
                deferred,
                prediction,
                host);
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

    /** Which of the session's scenes this client is in. */
    public long sceneNumber() {
        return scenes.number();
    }

    /**
     * For a replay that is about to read a snapshot of another moment: ends all that waits for the host's time.
     *
     * @param reloads whether the snapshot has to load its scene
     * @param outdated picks the roots of the products that the snapshot cannot bring up to date
     */
    public void prepareForKeyframe(boolean reloads, Predicate<SharedObject> outdated) {
        prediction.scheduler.stop();
        timeline.endAll();
        deferred.run();
        objects.destroyProducts(outdated);
        deferred.run();
        if (reloads) {
            scenes.abandon();
        }
        replicas.forEachExisting(Timeline::forgetOrder);
        interpolator.view.restart();
    }

    /** Sets whether the calls that arrive are read and not run, as while a replay seeks. */
    public void setSkippingCalls(boolean skipping) {
        calls.setSkipping(skipping);
    }

    /** Returns whether another scene has started since the last call. */
    public boolean takeSceneChange() {
        return deferred.takeSceneChange();
    }

    /** Tells the host how far this client has got. Call it at the start of each network tick. */
    public void report() {
        if (callSender.isFlowing()) {
            scenes.report(outbox);
            if (!host.get().sender.isWaiting()) {
                missed.reportTaken();
            }
        }
    }

    /** Tells the game that this client's own connection has broken. */
    public void announceAbsence() {
        outbox.suspend();
        deferred.setAway(local, true);
        deferred.run();
    }

    private DeferredHooks newDeferredHooks(PeerParts parts) {
        return new DeferredHooks(
                parts.world,
                parts.hooks,
                parts.failures,
                parts.received,
                parts.memory,
                parts.staleReferences,
                interpolator,
                parts.roster);
    }

    private ClientObjects newObjects(PeerParts parts) {
        return new ClientObjects(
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
                parts.settings.maxSpawnedObjects());
    }

    private SceneReader newSceneReader(PeerParts parts) {
        return new SceneReader(
                parts.world,
                parts.hierarchy,
                parts.directory,
                parts.replicas,
                parts.catalog,
                fingerprints,
                prediction,
                timeline,
                host);
    }
}
