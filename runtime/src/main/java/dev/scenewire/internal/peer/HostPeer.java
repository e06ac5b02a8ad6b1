package dev.scenewire.internal.peer;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.recording.KeyframeSource;
import dev.scenewire.internal.recording.Recorders;
import dev.scenewire.internal.replication.TrafficCounter;
import dev.scenewire.internal.replication.host.HostReplication;
import dev.scenewire.internal.replication.host.Spectators;
import dev.scenewire.internal.session.HostSession;
import dev.scenewire.internal.sync.PeerParts;
import dev.scenewire.internal.world.ObjectReferences;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Player;
import dev.scenewire.net.Recording;
import dev.scenewire.net.Transport;
import dev.scenewire.net.Visibility;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world that clients can join: a session, and the replication of its scene. */
final class HostPeer extends AuthorityPeer implements OnlinePeer {
    private final Transport transport;
    private final HostReplication replication;
    private final HostSession session;

    /** Null until the game records. */
    private @Nullable Recorders recorders;

    private boolean left;

    private HostPeer(PeerParts parts, HostReplication replication, Transport transport) {
        super(parts, replication.authority, parts.settings.playingHost());
        this.transport = transport;
        this.replication = replication;

        session = new HostSession(parts.settings, parts.clock, parts.limits, parts.log, parts.roster, replication);
        replication.setOverflowListener(session::kick);
    }

    static Peer create(WorldAccess world, Transport transport, NetworkSettings settings) {
        PeerParts parts = new PeerParts(world, settings, true, true);
        return new HostPeer(parts, new HostReplication(parts), transport);
    }

    @Override
    public String address() {
        return session.address();
    }

    @Override
    public Visibility visibility() {
        return replication.visibility;
    }

    @Override
    public NetworkStats stats() {
        return session.toStats(replication.lines());
    }

    @Override
    public void setSendBudget(Player player, int bytesPerSecond) {
        super.setSendBudget(player, bytesPerSecond);
        replication.budgetChanged();
    }

    @Override
    public void setImportance(SceneObject object, double importance) {
        replication.visibility.setImportance(object, importance);
    }

    @Override
    public Recording record(Path file) {
        Objects.requireNonNull(file, "file");
        requireThread("record()");
        if (left) {
            throw new IllegalStateException("record() was called on a world that is closing or closed");
        }
        recorders = recorders == null ? newRecorders() : recorders;
        return recorders.start(file);
    }

    @Override
    void showSmooth() {
        parts.standIns.apply(replication.interpolator);
    }

    @Override
    public void beginSteps() {
        replication.dateSpawns(parts.simulation.steps.unstepped());
    }

    @Override
    public void simulate() {
        super.simulate();
        replication.dateSpawns(parts.simulation.steps.unstepped());
    }

    @Override
    public void leaveScene(List<SceneObject> kept) {
        finishRemovals();
        parts.detector.checkAll();
        replication.leaveScene(kept);
    }

    @Override
    public void endScene() {
        super.endScene();
        parts.detector.checkAll();
        replication.endScene();
    }

    @Override
    public void enterScene(SceneObject top) {
        int views = parts.catalog.views();
        super.enterScene(top);
        replication.enterScene(views != parts.catalog.views());
        if (recorders != null) {
            recorders.enterScene();
        }
    }

    @Override
    public boolean isQuiet() {
        return replication.isQuiet()
                && !parts.references.anyStale()
                && !session.anyOverdue()
                && !parts.replies.anyDue()
                && !parts.world.isChangeDue();
    }

    @Override
    public TrafficCounter counter() {
        return replication.counter;
    }

    @Override
    public @Nullable ObjectReferences referencesOf(@Nullable PlayerState player) {
        return replication.referencesOf(player);
    }

    @Override
    void connect() {
        session.listen(transport, replication.fingerprints::current);
    }

    @Override
    void interpolate() {
        replication.interpolator.advance();
    }

    @Override
    void receive() {
        if (recorders != null) {
            recorders.beginWaiting();
        }
        super.receive();
        session.receive();
        replication.expireRequests();
    }

    @Override
    void disconnect(PlayerState player, Disconnect cause) {
        withTrueValues(() -> session.kick(player, cause));
    }

    @Override
    void unshare(SharedObject object) {
        super.unshare(object);
        replication.removed(object);
    }

    @Override
    void finishRemovals() {
        super.finishRemovals();
        replication.finishRemovals();
    }

    @Override
    void endTickWithoutSending() {
        replication.endTickWithoutSending();
    }

    @Override
    void sendChanges() {
        replication.sendChanges();
        if (recorders != null) {
            recorders.endNetworkTick();
        }
    }

    @Override
    void leave() {
        left = true;
        if (session.isListening()) {
            parts.detector.checkAll();
            session.close();
        }
        if (recorders != null) {
            recorders.closeAll();
        }
        replication.close();
    }

    private Recorders newRecorders() {
        Spectators spectators = replication.newSpectators();
        KeyframeSource source = new KeyframeSource(
                spectators,
                parts.world,
                parts.directory,
                parts.roster,
                replication.fingerprints,
                parts.settings,
                parts.limits,
                parts.clock);
        return new Recorders(
                spectators,
                source,
                parts.world,
                parts.thread,
                parts.standIns,
                parts.detector,
                parts.settings.maxWorldBytes());
    }
}
