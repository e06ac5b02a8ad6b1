package dev.scenewire.internal.peer;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.authority.Authority;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.simulation.LocalView;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Player;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The peer that decides: a host, or an offline world. */
abstract class AuthorityPeer extends Peer {
    private final Authority authority;
    private final PlayerState local;
    private final boolean playing;
    /** Null unless this world has a player, and the scene a rewind field. */
    private @Nullable LocalView localView;

    private boolean announced;
    private boolean localLoaded;

    AuthorityPeer(PeerParts parts, Authority authority, boolean playing) {
        super(parts);
        this.authority = authority;
        this.playing = playing;
        local = parts.roster.local();
        parts.roster.add(local, PlayerState.HOST_ID, playing);
        parts.standIns.add(parts.rewind);
    }

    @Override
    public final boolean isHost() {
        return true;
    }

    @Override
    public final boolean isConnected() {
        return true;
    }

    @Override
    public final @Nullable Disconnect disconnect() {
        return null;
    }

    @Override
    public final double time() {
        return parts.clock.now();
    }

    @Override
    public final long corrections() {
        return 0;
    }

    @Override
    public void simulate() {
        if (localView == null) {
            parts.simulation.runAll();
            return;
        }
        localView.beginStep();
        parts.simulation.runAll();
        localView.endStep();
    }

    @Override
    public final void beginRender() {
        super.beginRender();
        showSmooth();
        if (localView != null) {
            localView.rendered();
        }
    }

    @Override
    public final void setPredictedByAll(SceneObject object, boolean predicted) {
        requireThread("setPredictedByAll()");
        if (!parts.hierarchy.isInThisWorld(object)) {
            throw new IllegalArgumentException(object + " belongs to another world");
        }
        SharedObject top = parts.hierarchy.obtain(object);
        parts.hierarchy.walk(top, each -> {
            boolean included = each.isInGroupOf(top);
            if (included) {
                parts.simulation.forEach(each, simulated -> simulated.predictedByAll = predicted);
            }
            return included;
        });
    }

    @Override
    public final void asSeenBy(@Nullable Player player, Runnable task) {
        requireThread("asSeenBy()");
        parts.rewind.run(player == null ? null : parts.roster.require(player), Objects.requireNonNull(task, "task"));
    }

    @Override
    public final String resumeToken() {
        return "";
    }

    @Override
    public void setSendBudget(Player player, int bytesPerSecond) {
        parts.roster
                .require(player)
                .setSendBudget(parts.settings.withSendBudget(bytesPerSecond).sendBudget());
    }

    @Override
    public final void spawn(SceneObject product, @Nullable Player owner) {
        requireThread("spawn()");
        authority.spawner.spawn(product, requireOwner(owner));
    }

    @Override
    public final SceneObject spawnNew(
            Supplier<WorldAccess.Product> factory, @Nullable Player owner, Consumer<SceneObject> setup) {
        requireThread("spawn()");
        PlayerState checkedOwner = requireOwner(owner);
        Objects.requireNonNull(setup, "setup");
        WorldAccess.Product product = factory.get();
        authority.spawner.spawnNew(product, checkedOwner, setup);
        return product.object();
    }

    @Override
    public final void start(WorldAccess.Product product) {
        authority.spawner.start(product);
    }

    @Override
    public final void give(SceneObject object, @Nullable Player owner) {
        SharedObject shared = requireShared(object);
        PlayerState checkedOwner = requireOwner(owner);
        withTrueValues(() -> authority.ownership.give(shared, checkedOwner));
    }

    @Override
    public final void request(SceneObject object) {
        if (playing) {
            SharedObject shared = requireShared(object);
            withTrueValues(() -> authority.ownership.request(shared, local));
        } else {
            give(object, null);
        }
    }

    @Override
    public final void release(SceneObject object) {
        SharedObject shared = requireShared(object);
        if (shared.owner() == local) {
            withTrueValues(() -> authority.ownership.release(shared, local));
        }
    }

    @Override
    public final void setDestroyedWithOwner(SceneObject object, boolean destroyed) {
        requireShared(object).setDestroyedWithOwner(destroyed);
    }

    @Override
    public final void kick(Player player, String reason) {
        Objects.requireNonNull(reason, "reason");
        requireThread("kick()");
        PlayerState kicked = parts.roster.require(player);
        if (kicked == local) {
            throw new IllegalArgumentException("The host cannot kick itself; close its world instead");
        } else if (kicked.id() == PlayerState.NO_ID) {
            throw new IllegalArgumentException(kicked + " has not joined yet; refuse the request instead");
        }
        disconnect(kicked, new Disconnect(Disconnect.Reason.KICKED, reason));
    }

    @Override
    public final boolean mayChangeScene() {
        requireThread("changeScene()");
        return true;
    }

    @Override
    public final void announceScene() {
        parts.staleReferences.clear();
        parts.received.runHooks();
        parts.hooks.allSpawned();
        players().forEach(parts.hooks::greet);
        parts.hooks.endSceneChange(playing);
        localLoaded = false;
        announceIfLoaded();
        teleportKept();
    }

    /** Has the smooth values of what clients write stand in for the true ones. Offline there are none. */
    void showSmooth() {}

    @Override
    final void prepare() {
        if (playing && localView == null && parts.catalog.views() > 0) {
            localView = new LocalView(parts.phase, parts.simulation.values);
            parts.replicas.addObserver(localView);
            parts.rewind.setLocalView(localView);
        }
    }

    @Override
    final void endUpdates() {
        if (localView != null) {
            localView.endTick();
        }
    }

    /** Ends a client's connection. Offline, there is none. */
    void disconnect(PlayerState player, Disconnect cause) {}

    /** Runs work that must not see the smooth or past values which may be standing in for the true ones. */
    final void withTrueValues(Runnable work) {
        int lifted = parts.standIns.lift();
        try {
            work.run();
        } finally {
            parts.standIns.restore(lifted);
        }
    }

    @Override
    void call(Replica replica, Arguments arguments) {
        parts.detector.query(replica.object);
        Audience audience = parts.calls.audience();
        if (!isOnline() || !authority.spawner.hold(replica.behaviour, arguments, audience)) {
            authority.dispatcher.deliver(replica, arguments, audience, local);
        }
    }

    @Override
    final boolean mayHold(RemoteCall call) {
        return isOnline() && authority.spawner.mayHold(call);
    }

    @Override
    final void endUnsharedCall(Behaviour behaviour, Arguments arguments) {
        if (!isOnline() || !authority.spawner.hold(behaviour, arguments, parts.calls.audience())) {
            super.endUnsharedCall(behaviour, arguments);
        }
    }

    @Override
    void receive() {
        // A tick that ended in a rethrown failure has not done this.
        finishRemovals();
        if (!announced) {
            announced = true;
            parts.hooks.allSpawned();
            if (playing) {
                parts.hooks.playerJoined(local);
                parts.hooks.connected();
            }
        }
        announceIfLoaded();
    }

    @Override
    void finishRemovals() {
        authority.spawner.releaseOverdueCalls();
    }

    @Override
    void unshare(SharedObject object) {
        if (object.id() == 0) {
            authority.spawner.forget(object);
        }
    }

    private void announceIfLoaded() {
        if (playing && !localLoaded && !parts.world.isHeld()) {
            localLoaded = true;
            parts.hooks.playerLoaded(local);
        }
    }

    /** A dedicated server's own player stands for no owner. */
    private @Nullable PlayerState requireOwner(@Nullable Player player) {
        PlayerState owner = player == null ? null : parts.roster.require(player);
        if (owner != null && !owner.isConnected()) {
            throw new IllegalArgumentException(owner + " is not in the session, and can own nothing");
        }
        return owner == local && !playing ? null : owner;
    }
}
