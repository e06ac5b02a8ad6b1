package dev.scenewire.internal.peer;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.connection.Fingerprint;
import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.prediction.client.ClientPrediction;
import dev.scenewire.internal.replication.TrafficCounter;
import dev.scenewire.internal.replication.client.ClientReplication;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.session.ClientSession;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.time.HostClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Callers;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Player;
import dev.scenewire.net.Recording;
import dev.scenewire.net.Reply;
import dev.scenewire.net.Transport;
import dev.scenewire.net.Visibility;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A world that follows a host: a session, and the replication of its scene. */
class ClientPeer extends Peer implements OnlinePeer, ClientSession.Listener {
    final ClientSession session;
    final ClientReplication replication;
    private final ClientPrediction prediction;
    private final BiConsumer<Replica, Arguments> sendCall = this::call;
    private boolean connected;
    private boolean inSnapshot;
    private boolean endAnnounced;

    /** Without a {@code hostClock}, the session estimates the host's time. */
    ClientPeer(PeerParts parts, Transport transport, @Nullable HostClock hostClock) {
        super(parts);
        session =
                new ClientSession(transport, parts.settings, parts.clock, parts.limits, parts.log, parts.roster, this);
        replication = new ClientReplication(
                parts, session::host, hostClock == null ? session : hostClock, session::giveUp, session::newReader);
        prediction = replication.prediction;
    }

    static Peer create(WorldAccess world, Transport transport, NetworkSettings settings) {
        return new ClientPeer(new PeerParts(world, settings, false, true), transport, null);
    }

    @Override
    public boolean isHost() {
        return false;
    }

    @Override
    public boolean isConnected() {
        return connected && session.isLive();
    }

    @Override
    public @Nullable Disconnect disconnect() {
        return session.ended();
    }

    @Override
    public String address() {
        return session.host().endpoint.address();
    }

    @Override
    public double time() {
        return session.hostTime();
    }

    @Override
    public String resumeToken() {
        return session.resumeToken();
    }

    @Override
    public NetworkStats stats() {
        return session.toStats(isConnected());
    }

    @Override
    public long corrections() {
        return prediction.corrections();
    }

    @Override
    public Visibility visibility() {
        refuseUnlessPredicting("visibility");
        return new IgnoredVisibility();
    }

    @Override
    public void setSendBudget(Player player, int bytesPerSecond) {
        refuseUnlessPredicting("setSendBudget");
    }

    @Override
    public void setImportance(SceneObject object, double importance) {
        refuseUnlessPredicting("setImportance");
    }

    @Override
    public void setPredictedByAll(SceneObject object, boolean predicted) {
        refuseUnlessPredicting("setPredictedByAll");
    }

    @Override
    public void asSeenBy(@Nullable Player player, Runnable task) {
        refuseUnlessPredicting("asSeenBy");
    }

    @Override
    public void spawn(SceneObject product, @Nullable Player owner) {
        refuseUnlessPredicting("spawn");
        prediction.spawns.spawn(product, owner == null ? null : parts.roster.require(owner));
    }

    @Override
    public SceneObject spawnNew(
            Supplier<WorldAccess.Product> factory, @Nullable Player owner, Consumer<SceneObject> setup) {
        refuseUnlessPredicting("spawn");
        PlayerState checkedOwner = owner == null ? null : parts.roster.require(owner);
        WorldAccess.Product product = factory.get();
        prediction.spawns.spawnNew(product, checkedOwner, setup);
        return product.object();
    }

    @Override
    public @Nullable SceneObject reuse(String prefab, @Nullable SceneObject parent) {
        return parts.phase.predicting ? prediction.spawns.reuse(prefab, parent) : null;
    }

    @Override
    public void give(SceneObject object, @Nullable Player owner) {
        refuseUnlessPredicting("give");
    }

    @Override
    public void setDestroyedWithOwner(SceneObject object, boolean destroyed) {
        refuseUnlessPredicting("setDestroyedWithOwner");
    }

    @Override
    public void kick(Player player, String reason) {
        refuseUnlessPredicting("kick");
    }

    @Override
    public Recording record(Path file) {
        throw notTheHost("record");
    }

    @Override
    public boolean mayChangeScene() {
        refuseUnlessPredicting("changeScene");
        return false;
    }

    @Override
    public void beginSteps() {
        prediction.scheduler.beginSteps();
    }

    @Override
    public void simulate() {
        prediction.scheduler.step();
    }

    @Override
    public void request(SceneObject object) {
        if (isLive(parts.hierarchy.find(object))) {
            replication.outbox.request(requireShared(object));
        }
    }

    @Override
    public void release(SceneObject object) {
        if (isLive(parts.hierarchy.find(object)) && requireShared(object).owner() == parts.roster.local()) {
            replication.outbox.release(requireShared(object));
        }
    }

    @Override
    public void start(WorldAccess.Product product) {
        if (isReplaying()) {
            prediction.spawns.startIfSpawned(product);
        } else {
            product.start();
        }
    }

    @Override
    public boolean mayDestroy(SceneObject object) {
        super.mayDestroy(object);
        SharedObject shared = parts.hierarchy.find(object);
        boolean allowed = shared == null || (shared.id() == 0 && !shared.isProvisional()) || disconnect() != null;
        if (!allowed && parts.log.isFirstWarningOf("destroy()")) {
            parts.log.warn("destroy() left " + object + " in place, because only the host may destroy a shared object."
                    + " Ask isHost() first. This is logged once.");
        }
        return allowed;
    }

    @Override
    public boolean isQuiet() {
        if (session.ended() != null) {
            return endAnnounced && !parts.replies.anyDue();
        }
        HostConnection host = session.host();
        if (host.isHolding()) {
            return isLoading();
        }
        return session.isLive()
                && !parts.replies.anyDue()
                && (host.connection.isMeasured() || !host.isClocked())
                && replication.outbox.isEmpty()
                && replication.isSettled()
                && !parts.references.anyStale();
    }

    @Override
    public TrafficCounter counter() {
        return replication.counter;
    }

    @Override
    public @Nullable ObjectReferences referencesOf(@Nullable PlayerState player) {
        return null;
    }

    @Override
    public Input streamInput() {
        return replication.streamInput;
    }

    @Override
    public Input datagramInput() {
        return replication.datagramInput;
    }

    @Override
    public void readBatch(Input in, boolean first) {
        inSnapshot |= first;
        replication.readBatch(in, first);
        if (in.remaining() > 0) {
            return;
        } else if (inSnapshot) {
            inSnapshot = false;
            session.snapshotApplied();
        }
        boolean joins = !connected;
        if (joins) {
            connected = true;
            parts.hooks.connected();
        }
        if (replication.takeSceneChange()) {
            parts.hooks.endSceneChange(!joins);
            teleportKept();
        }
    }

    @Override
    public void readDatagram(Input in) {
        replication.readDatagram(in);
    }

    @Override
    public boolean isLoading() {
        return parts.world.isHeld();
    }

    @Override
    public Fingerprint fingerprint() {
        return replication.fingerprints.current();
    }

    @Override
    public @Nullable Fingerprint fingerprintOf(String scene) {
        return replication.fingerprints.find(scene);
    }

    @Override
    public void connecting() {
        replication.outbox.restart();
    }

    @Override
    public void suspended() {
        prediction.scheduler.stop();
        replication.announceAbsence();
    }

    @Override
    public void failed(String action, Throwable failure) {
        parts.failures.report(null, action, failure);
    }

    @Override
    void connect() {
        session.connect();
    }

    @Override
    void interpolate() {
        replication.interpolate();
    }

    @Override
    void receive() {
        session.receive();
        prediction.calls.release(sendCall);
        Disconnect cause = session.ended();
        if (cause != null && !endAnnounced) {
            endAnnounced = true;
            prediction.scheduler.stop();
            abandonRequests(cause);
            if (cause.reason() != Disconnect.Reason.HOST_CLOSED) {
                parts.log.warn("Disconnected from " + address() + ": " + cause);
            }
            parts.hooks.disconnected(cause);
        }
    }

    @Override
    void call(Replica replica, Arguments arguments) {
        RemoteCall call = arguments.call();
        parts.detector.query(replica.object);
        if (session.ended() != null) {
            arguments.refuse(Reply.Reason.DISCONNECTED, session.ended().toString());
        } else if (!isLive(replica.object)) {
            return;
        } else if (call.allowsClient(replica.object.owner() == parts.roster.local())) {
            replication.outbox.call(replica, arguments, parts.calls.audience());
        } else if (call.isRequest()) {
            arguments.refuse(
                    Reply.Reason.NO_RIGHT,
                    "only the host" + (call.callers == Callers.OWNER ? " and the owner" : "") + " may call "
                            + call.name);
        } else if (parts.log.isFirstWarningOf(call)) {
            String cause = call.isOverridden()
                    ? "it is overridden, and a call through super is never sent"
                    : "only the host" + (call.callers == Callers.OWNER ? " and the owner" : "")
                            + " may make it. Widen its 'callers' if others should";
            parts.log.warn("A call of " + call.name + " on " + replica.object + " did nothing, because " + cause
                    + ". This is logged once.");
        }
    }

    @Override
    void callWithoutRow(Behaviour behaviour, Arguments arguments) {
        prediction.calls.holdIfProvisional(behaviour, arguments);
    }

    @Override
    void sendChanges() {
        HostConnection host = session.host();
        if (session.isLive() && !inSnapshot) {
            replication.report();
            prediction.scheduler.send();
            replication.outbox.send();
            if (host.isClocked()) {
                host.connection.pulseIfDue();
            }
        } else {
            replication.outbox.discardWrites();
            // The snapshot that ends the absence may be long, and the host has to hear that it is being read.
            if (!host.isClosed()) {
                host.sender.send(false);
            }
        }
    }

    /** Only a host that breaks the rules leaves the children of a despawned object unmentioned. */
    @Override
    void unshare(SharedObject object) {
        if (object.id() != 0) {
            parts.directory.forget(object);
        }
    }

    @Override
    void leave() {
        if (session.isOpen()) {
            if (session.isLive()) {
                parts.detector.checkAll();
                replication.outbox.sendRest();
            }
            session.close();
            abandonRequests(Objects.requireNonNull(session.ended()));
        }
    }

    private void abandonRequests(Disconnect cause) {
        replication.outbox.end(cause);
        prediction.calls.abandon();
    }

    private boolean isLive(@Nullable SharedObject object) {
        return session.ended() == null
                && !isReplaying()
                && (object == null || !(object.isGone() || object.isHidden() || object.isProvisional()));
    }

    /** A client that predicts runs the host's code, in which the host's own calls then do nothing. */
    private void refuseUnlessPredicting(String method) {
        if (!parts.phase.predicting) {
            throw notTheHost(method);
        }
    }

    private static IllegalStateException notTheHost(String method) {
        return new IllegalStateException(method + "() is for the host, and this world is a client; ask isHost() first");
    }
}
