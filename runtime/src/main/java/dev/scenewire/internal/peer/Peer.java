package dev.scenewire.internal.peer;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.memory.Store;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.reply.ReplyState;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.CallRouter;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.ChangeTracker;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.schema.SceneContent;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.simulation.Simulated;
import dev.scenewire.internal.simulation.Simulation;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.GameHooks;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.ReplicaTable;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Network;
import dev.scenewire.net.Player;
import dev.scenewire.net.Reply;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A world's part in a session, and all that the public types know of the network. The world drives it, on the thread that
 * ticks. This class has what is the same offline, on a host and on a client.
 */
public abstract class Peer extends CallRouter implements Network {
    final PeerParts parts;

    Peer(PeerParts parts) {
        this.parts = parts;
        parts.standIns.add(parts.simulation);
    }

    /** Whether there can be other peers. */
    public final boolean isOnline() {
        return parts.limits.areEnforced();
    }

    public final Catalog catalog() {
        return parts.catalog;
    }

    public final WorldLog log() {
        return parts.log;
    }

    public final GameHooks hooks() {
        return parts.hooks;
    }

    public final CallbackFailures failures() {
        return parts.failures;
    }

    /** The synced tier of memory. On a client, {@code onArrival} hears the name of each key that the host changes. */
    public final Store memory(Consumer<String> onArrival) {
        parts.memory.setListener(onArrival);
        return parts.memory;
    }

    public final Simulation simulation() {
        return parts.simulation;
    }

    /** Whether this is a client whose scene has something that it could replay. */
    public final boolean mayReplay() {
        return !isHost() && parts.catalog.predicts();
    }

    @Override
    public final long step() {
        return parts.simulation.steps.number();
    }

    @Override
    public final boolean isReplaying() {
        return parts.phase.replaying;
    }

    /** Call this when a tick's time has been added to the fixed steps, and before they run. */
    public void beginSteps() {}

    /** Ends a fixed step, after its {@code onFixedUpdate}. */
    public abstract void simulate();

    /** The product that a client made when it last ran this step, and that stands in for a new one. */
    public @Nullable SceneObject reuse(String prefab, @Nullable SceneObject parent) {
        return null;
    }

    /** Shares a scene that is built but not started, and opens the transport. */
    public final void open(SceneObject top) {
        shareScene(top);
        connect();
    }

    /** Whether the game's call to change the scene counts. It throws on a client that is not predicting. */
    public abstract boolean mayChangeScene();

    /** Throws if the next scene, which is built, passes a limit. */
    public final void requireShareable(SceneObject top, SceneContent scene) {
        parts.catalog.include(scene);
        parts.directory.requireRoom(parts.hierarchy.obtain(top), parts.limits);
    }

    /** Hears that the scene is about to end, and which objects will outlive it. */
    public void leaveScene(List<SceneObject> kept) {}

    /** Hears that all but the kept objects have had their {@code onDestroy()}. */
    public void endScene() {
        finishRemovals();
        parts.simulation.dropDestroyed();
    }

    /** On the peer that has authority: shares the next scene, which is built but not started. */
    public void enterScene(SceneObject top) {
        shareScene(top);
    }

    /** On the peer that has authority: tells a scene that has just started of the session. */
    public void announceScene() {}

    /** Clears a kept behaviour's synced references to what is destroyed. */
    public final void clearReferences(Behaviour kept) {
        Schema schema = parts.catalog.schemaOf(kept);
        if (schema != null) {
            parts.staleReferences.clearKept(kept, schema, parts.replicas.of(kept));
        }
    }

    /** Whether an object is the whole of a factory's product. */
    public final boolean isProduct(SceneObject object) {
        return parts.hierarchy.isProduct(object);
    }

    /** Whether other peers know an object, or would if there were any. */
    public final boolean isShared(SceneObject object) {
        return parts.hierarchy.isShared(object);
    }

    /** The name by which a product can be made again. */
    public final String prefabOf(SceneObject product) {
        return parts.hierarchy.obtain(product).prefab();
    }

    public final void setPrefab(SceneObject product, String name) {
        parts.hierarchy.obtain(product).setPrefab(name);
    }

    /** The first step of a tick. */
    public final void beginTick(double seconds) {
        parts.replicas.claimThread();
        advance(seconds);
        parts.replies.runDue();
        parts.failures.rethrow();
    }

    /** The last step of a tick. */
    public final void endTick() {
        finishRemovals();
        parts.simulation.dropDestroyed();
        endUpdates();
        parts.staleReferences.clear();
        if (!parts.clock.beginNetworkTick()) {
            dateWrites(0);
            endTickWithoutSending();
        } else if (disconnect() == null) {
            parts.detector.checkAll();
            sendChanges();
            parts.references.renewIfDue();
            parts.clock.endNetworkTick();
        }
        parts.replicas.compact();
        parts.failures.rethrow();
    }

    /** Hears that what has been written since the last call belongs to this many seconds ago. */
    public final void dateWrites(double age) {
        if (parts.catalog.interpolates() && isOnline()) {
            parts.detector.queryInterpolated();
            Timeline.dateWrites(parts.replicas, Math.max(0, NetworkClock.timestampOf(parts.clock.now() - age)));
        }
    }

    public void beginRender() {
        parts.replicas.claimThread();
        parts.standIns.apply(parts.simulation);
    }

    public final void endRender() {
        parts.standIns.lift();
    }

    /** Counts real time that the world has dropped, in which its peers went on sending. */
    public void skip(double seconds) {
        parts.clock.skip(seconds);
    }

    /** For a server whose threads take turns at a world: none may write its synced state until the next tick. */
    public final void releaseThread() {
        parts.thread.release();
    }

    public final void requireThread(String action) {
        parts.thread.require(action);
    }

    /** Sends what is left, says goodbye and frees the transport. */
    public final void close() {
        parts.replicas.claimThread();
        parts.replies.runDue();
        finishRemovals();
        leave();
        parts.replies.close();
    }

    /** Starts a factory's product. */
    public abstract void start(WorldAccess.Product product);

    /** Makes a product, runs {@code setup} on it, shares it and then starts it. */
    public abstract SceneObject spawnNew(
            Supplier<WorldAccess.Product> factory, @Nullable Player owner, Consumer<SceneObject> setup);

    /** Whether this peer may destroy an object. If not, that is logged once. */
    public boolean mayDestroy(SceneObject object) {
        requireThread("destroy()");
        return true;
    }

    /** Hears of each object that leaves the world, parents first. */
    public final void removed(SceneObject object) {
        parts.references.noteRemoved(object);
        SharedObject shared = parts.hierarchy.find(object);
        if (shared != null) {
            unshare(shared);
        }
    }

    public final boolean isOwner(SceneObject object) {
        SharedObject shared = parts.hierarchy.find(object);
        PlayerState owner = shared == null ? null : shared.owner();
        return owner == null
                ? isHost() || shared == null || !(shared.wasShared() || shared.isProvisional())
                : owner.isLocal();
    }

    public final Player caller() {
        return parts.calls.caller();
    }

    @Override
    public final void teleport(SceneObject object) {
        requireThread("teleport()");
        SharedObject shared = parts.hierarchy.find(object);
        if (shared != null) {
            parts.simulation.teleport(shared);
        }
        if (shared != null && shared.isShared() && isOnline() && !isReplaying()) {
            parts.replicas.forEachExisting(shared, Timeline::teleport);
        }
    }

    @Override
    public final Player localPlayer() {
        return parts.roster.local();
    }

    @Override
    public final List<Player> players() {
        return List.copyOf(parts.roster.playing());
    }

    @Override
    public final void only(Collection<? extends Player> players, Runnable calls) {
        Set<PlayerState> chosen = new LinkedHashSet<>();
        players.forEach(player -> chosen.add(parts.roster.require(player)));
        parts.calls.within(parts.calls.caller(), new Audience(chosen, false), calls);
    }

    @Override
    public final void except(Player player, Runnable calls) {
        parts.calls.within(parts.calls.caller(), new Audience(Set.of(parts.roster.require(player)), true), calls);
    }

    @Override
    protected final void keepPulses(Behaviour behaviour) {
        Simulated simulated = parts.simulation.of(behaviour);
        if (simulated != null && (!parts.phase.simulating || (isHost() && simulated.object.owner() == null))) {
            simulated.startingInputs.keepPulses();
        }
    }

    @Override
    protected final @Nullable Arguments beginCall(Behaviour behaviour, @Nullable ChangeTracker tracker, int number) {
        if (!(tracker instanceof ReplicaTable table)) {
            return beginUnsharedCall(behaviour, number);
        }
        RemoteCall call = table.schema.calls[number];
        if (call.continuesHere(isHost())) {
            return null;
        }
        requireThread(call.name);
        // Until the first tick, several threads may be making the same call.
        return parts.thread.isStarted() ? call.borrowArguments() : new Arguments(call);
    }

    @Override
    protected final void endCall(Behaviour behaviour, @Nullable ChangeTracker tracker, int row, Arguments arguments) {
        // Not through a helper that takes a lambda, as that would be garbage for each call.
        int lifted = parts.standIns.lift();
        try {
            if (!(tracker instanceof ReplicaTable table)) {
                endUnsharedCall(behaviour, arguments);
            } else if (row != ChangeTracker.NO_ROW && !table.replica(row).object.isGone() && !isReplaying()) {
                call(table.replica(row), arguments);
            } else if (row == ChangeTracker.NO_ROW && !isReplaying()) {
                callWithoutRow(behaviour, arguments);
            }
        } finally {
            arguments.giveBack();
            parts.standIns.restore(lifted);
        }
    }

    @Override
    protected final Reply<?> endRequest(
            Behaviour behaviour, @Nullable ChangeTracker tracker, int row, Arguments arguments) {
        ReplyState<?> reply = new ReplyState<>(parts.replies);
        // A replayed step sends nothing. The reply that the step got when it first ran is the one that ends.
        arguments.setRequester(isReplaying() ? null : reply);
        endCall(behaviour, tracker, row, arguments);
        return parts.replies.handOut(reply);
    }

    @Override
    protected final ReplyState.Context replies() {
        return parts.replies;
    }

    /** For a behaviour that other peers do not know. Null has the call run at once. */
    private @Nullable Arguments beginUnsharedCall(Behaviour behaviour, int number) {
        Schema schema = parts.catalog.schemaOf(behaviour);
        RemoteCall call = schema == null ? null : schema.calls[number];
        if (call == null || !(mayHold(call) || (call.isRequest() && !call.isOverridden() && !isReplaying()))) {
            return null;
        }
        return parts.thread.isStarted() ? call.borrowArguments() : new Arguments(call);
    }

    /** Whether a call on a behaviour that other peers do not know might have to wait for its spawn. */
    boolean mayHold(RemoteCall call) {
        return false;
    }

    void endUnsharedCall(Behaviour behaviour, Arguments arguments) {
        parts.calls.runUnshared(behaviour, arguments);
    }

    /** A call on a behaviour that has gone, or that is a predicted spawn. */
    void callWithoutRow(Behaviour behaviour, Arguments arguments) {}

    /** A call that game code makes on this peer. */
    abstract void call(Replica replica, Arguments arguments);

    /** Hears that the scene's classes are known, before any of its objects is shared. */
    void prepare() {}

    void connect() {}

    /** Has readers jump to what this peer has written to the kept objects in this tick, and not get it in a datagram that may be late. */
    final void teleportKept() {
        for (SceneObject kept : parts.world.keptObjects()) {
            parts.hierarchy.walk(parts.hierarchy.obtain(kept), object -> {
                teleport(object.sceneObject);
                if (isHost()) {
                    parts.replicas.forEachExisting(
                            object, replica -> replica.markWhole(replica.page.timed & ~replica.locked()));
                }
                return true;
            });
        }
    }

    /** Gives a scene the next ids. */
    final void shareScene(SceneObject top) {
        parts.catalog.setViews(parts.catalog.viewsNeeded());
        prepare();
        SharedObject root = parts.hierarchy.obtain(top);
        parts.directory.requireRoom(root, parts.limits);
        parts.directory.shareScene(root);
    }

    /** Moves the network's clock on, and takes what has arrived by then. */
    void advance(double seconds) {
        parts.clock.advance(seconds);
        interpolate();
        parts.received.runHooks();
        receive();
    }

    void interpolate() {}

    abstract void receive();

    /** Hears that the tick's game code has run. */
    void endUpdates() {}

    /** Hears that the removed objects have had their {@code onDestroy()}. */
    void finishRemovals() {}

    void endTickWithoutSending() {}

    abstract void sendChanges();

    abstract void unshare(SharedObject object);

    void leave() {}

    /** Checks an object whose owner is to change. */
    final SharedObject requireShared(SceneObject object) {
        requireThread("A change of owner");
        SharedObject shared = parts.hierarchy.find(object);
        if (shared == null || !shared.isShared() || object.isDestroyed()) {
            throw new IllegalArgumentException(object + " is not shared in this world: it "
                    + (object.isDestroyed() ? "is destroyed" : "is another world's, or has not been spawned"));
        }
        return shared;
    }
}
