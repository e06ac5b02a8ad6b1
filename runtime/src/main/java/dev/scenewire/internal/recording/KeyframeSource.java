package dev.scenewire.internal.recording;

import dev.scenewire.internal.connection.ClientConnection;
import dev.scenewire.internal.connection.Fingerprint;
import dev.scenewire.internal.connection.RecordBuffer;
import dev.scenewire.internal.connection.TrafficTotals;
import dev.scenewire.internal.interest.Viewer;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.replay.Keyframe;
import dev.scenewire.internal.replay.RecordingConnection;
import dev.scenewire.internal.replay.ReplayWriter;
import dev.scenewire.internal.replication.SceneFingerprints;
import dev.scenewire.internal.replication.host.Spectators;
import dev.scenewire.internal.session.SessionRecords;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.NetworkSettings;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;

/** Makes a spectator's connection, and the keyframes and fingerprints of the host's world. */
public final class KeyframeSource {
    private final Spectators spectators;
    private final WorldAccess world;
    private final Directory directory;
    private final Roster roster;
    private final SceneFingerprints fingerprints;
    private final NetworkSettings settings;
    private final SizeLimits limits;
    private final NetworkClock clock;

    public KeyframeSource(
            Spectators spectators,
            WorldAccess world,
            Directory directory,
            Roster roster,
            SceneFingerprints fingerprints,
            NetworkSettings settings,
            SizeLimits limits,
            NetworkClock clock) {
        this.spectators = spectators;
        this.world = world;
        this.directory = directory;
        this.roster = roster;
        this.fingerprints = fingerprints;
        this.settings = settings;
        this.limits = limits;
        this.clock = clock;
    }

    /** Its traffic is left out of the session's figures. */
    ClientConnection connect(RecordingConnection.Listener listener) {
        return new ClientConnection(
                new RecordingConnection(listener),
                settings.idleSeconds(),
                settings,
                clock,
                limits,
                new TrafficTotals());
    }

    long timestamp() {
        return clock.timestamp();
    }

    long step() {
        return world.steps().number();
    }

    /** Those of the present scene, and of the scenes that kept objects came from. */
    List<Fingerprint> fingerprints() {
        return world.scenesInUse().stream()
                .map(name -> Objects.requireNonNull(fingerprints.find(name)))
                .toList();
    }

    int countScenes() {
        return world.countScenesInUse();
    }

    /** For a spectator that has been sent every change. The snapshot goes to the file as a keyframe, and not through its connection. */
    void writeKeyframe(Viewer spectator, ClientConnection link, ReplayWriter writer) {
        RecordBuffer snapshot = link.outgoing;
        SessionRecords.welcomeSpectator(snapshot.records(), roster, settings, limits);
        spectators.writeWorld(spectator);
        SessionRecords.clock(snapshot.records(), clock);
        writer.write(new Keyframe(
                timestamp(),
                step(),
                spectators.sceneNumber(),
                world.sceneName(),
                directory.firstSceneObject(),
                directory.scene().lostMembers(),
                ByteBuffer.wrap(snapshot.records().array(), 0, snapshot.size())));
        snapshot.clear().writeVarint(Protocol.DATA);
    }
}
