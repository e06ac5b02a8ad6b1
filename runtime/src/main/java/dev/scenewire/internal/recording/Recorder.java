package dev.scenewire.internal.recording;

import dev.scenewire.internal.connection.ClientConnection;
import dev.scenewire.internal.connection.Fingerprint;
import dev.scenewire.internal.interest.Viewer;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.replay.BlockQueue;
import dev.scenewire.internal.replay.ReplayWriter;
import dev.scenewire.internal.replay.Tick;
import dev.scenewire.internal.replication.host.Spectators;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.net.Recording;
import dev.scenewire.net.ReplayException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One recording. It waits for a moment at which the world can be described, and then follows it until it is stopped. */
final class Recorder implements Recording {
    final Path path;
    final BlockQueue queue;
    private final Spectators spectators;
    private final KeyframeSource source;
    private final Consumer<Recorder> onClose;
    private final ReplayWriter writer;
    private final ClientConnection link;
    private final Set<String> describedScenes = new HashSet<>();
    private final ByteBuffer nothing = ByteBuffer.allocate(0);

    /** Null before the recording has begun, and once it has stopped. */
    private @Nullable Viewer spectator;

    private long start;
    private int scenesInUse;
    private boolean stopped;
    private boolean failureReported;

    Recorder(Path path, BlockQueue queue, Spectators spectators, KeyframeSource source, Consumer<Recorder> onClose) {
        this.path = path;
        this.queue = queue;
        this.spectators = spectators;
        this.source = source;
        this.onClose = onClose;
        writer = new ReplayWriter(queue);
        link = source.connect(this::writeTick);
    }

    @Override
    public double length() {
        return NetworkClock.secondsOf(spectator == null ? writer.time() : time());
    }

    @Override
    public CompletionStage<Void> finished() {
        return queue.stage();
    }

    @Override
    public void close() {
        onClose.accept(this);
    }

    boolean isStopped() {
        return stopped;
    }

    void beginIfWaiting() {
        if (isWaiting()) {
            spectators.flush();
        }
        // A visibility rule may have stopped the recording in that flush.
        if (isWaiting()) {
            Viewer added = spectators.add(link);
            spectator = added;
            start = source.timestamp();
            describeScenes();
            source.writeKeyframe(added, link, writer);
        }
    }

    /** Writes the fingerprint of each scene that is new to the recording. */
    void describeScenes() {
        scenesInUse = source.countScenes();
        for (Fingerprint scene : source.fingerprints()) {
            if (spectator != null && describedScenes.add(scene.scene())) {
                writer.writeBuild(scene::writeWithMembers);
            }
        }
    }

    /** Call this once the network tick has sent its changes. */
    void endNetworkTick() {
        if (spectator == null) {
            return;
        }
        markTime();
        if (writer.isKeyframeDue(spectators.sceneNumber())) {
            sendChanges();
            if (spectator != null) {
                source.writeKeyframe(spectator, link, writer);
            }
        }
    }

    /** Between two scenes, the recording ends with the first one as it was, and not half destroyed. */
    void stop() {
        if (spectator != null && !spectators.isBetweenScenes()) {
            sendChanges();
        }
        if (spectator != null) {
            markTime();
            spectators.remove(spectator);
            spectator = null;
        }
        stopped = true;
        writer.flush();
        queue.close();
    }

    /** Logs why writing has failed, if it has, and only once. */
    void reportFailure(WorldLog.Sink log) {
        ReplayException failure = queue.failure();
        if (failure != null && !failureReported) {
            failureReported = true;
            log.warn(String.valueOf(failure.getMessage()));
        }
    }

    private boolean isWaiting() {
        return spectator == null && !stopped;
    }

    private void sendChanges() {
        spectators.flush();
        link.send();
    }

    /** A tick in which nothing happened still makes the recording longer. */
    private void markTime() {
        if (writer.time() < time()) {
            writeTick(nothing, false);
        }
    }

    private void writeTick(ByteBuffer message, boolean changesScene) {
        // A restored product may bring the classes of another scene.
        if (source.countScenes() > scenesInUse) {
            describeScenes();
        }
        writer.write(new Tick(time(), source.step(), changesScene, message));
    }

    private long time() {
        return source.timestamp() - start;
    }
}
