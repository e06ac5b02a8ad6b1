package dev.scenewire.internal.sync;

import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.platform.ThreadGuard;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.StepPhase;
import dev.scenewire.internal.simulation.RewindScope;
import dev.scenewire.internal.simulation.Simulation;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.GameHooks;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Owners;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.StandIns;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.NetworkSettings;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Makes the parts that every peer has, in the order that they depend on each other. Only the classes that assemble a peer
 * see this. They hand each class just the parts that it uses.
 */
public final class PeerParts {
    // These last for the whole session.
    public final NetworkSettings settings;
    public final WorldAccess world;
    public final NetworkClock clock;
    public final WorldLog log;
    public final SizeLimits limits;
    public final ThreadGuard thread = new ThreadGuard();
    public final Roster roster;
    public final CallbackFailures failures;
    public final Replies replies;
    public final CallContext calls;
    public final SyncedMemory memory;

    // These hold the scene and what is spawned into it.
    public final Catalog catalog = new Catalog();
    public final ValueSnapshots snapshots = new ValueSnapshots();
    public final Hierarchy hierarchy;
    public final Replicas replicas;
    public final Owners owners;
    public final Directory directory;
    public final GameHooks hooks;
    public final ChangeDetector detector;
    public final ReferenceIndex references;
    public final DirtyStateCleaner dirty;
    public final ReceivedValues received;
    public final StaleReferences staleReferences;
    public final StepPhase phase;
    public final StandIns standIns = new StandIns();
    public final Simulation simulation;
    public final RewindScope rewind;

    public PeerParts(WorldAccess world, NetworkSettings settings, boolean host, boolean online) {
        this.settings = Objects.requireNonNull(settings, "settings");
        this.world = world;
        clock = new NetworkClock(settings.tickRate(), settings.idleSeconds());
        log = new WorldLog(world, clock);
        limits = new SizeLimits(online, settings.maxMessageBytes(), settings.maxCollectionSize());
        roster = new Roster(settings.playerName());
        failures = new CallbackFailures(world);
        replies = new Replies(settings, clock, failures, log);
        calls = new CallContext(roster.local(), replies);
        memory = new SyncedMemory(host, limits, settings.maxWorldBytes(), thread, log, failures);

        hierarchy = new Hierarchy(world);
        replicas = new Replicas(host, settings.audit(), hierarchy, thread, log);
        owners = new Owners(replicas);
        directory = new Directory(world, catalog, replicas, owners);
        hooks = new GameHooks(world, hierarchy, failures);
        detector = new ChangeDetector(replicas, failures, snapshots, limits, clock, settings.audit());
        references = new ReferenceIndex(replicas, catalog, failures);
        dirty = new DirtyStateCleaner(replicas, references, detector);
        received = new ReceivedValues(host, failures, detector, references, snapshots, log);
        staleReferences = new StaleReferences(host, references, detector, received, failures);
        phase = replicas.phase();
        simulation = new Simulation(world, catalog, hierarchy, clock, phase, failures, snapshots);
        rewind = new RewindScope(simulation, replicas, directory, standIns);
        replicas.addObserver(detector);
        replicas.addObserver(references);
    }

    /** References as a peer knows them that lacks the {@code hidden} objects. */
    public ObjectReferences referencesWithout(Predicate<SharedObject> hidden, boolean inDatagrams) {
        return new ObjectReferences(world, hierarchy, directory, roster, hidden, inDatagrams);
    }
}
