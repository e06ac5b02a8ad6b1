package dev.scenewire.internal.recording;

import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.platform.ThreadGuard;
import dev.scenewire.internal.replay.BlockQueue;
import dev.scenewire.internal.replication.host.Spectators;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.world.StandIns;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Recording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A host's recordings, each from its start until its file is closed. */
public final class Recorders {
    private final Spectators spectators;
    private final KeyframeSource source;
    private final WorldAccess world;
    private final ThreadGuard thread;
    private final StandIns standIns;
    private final ChangeDetector detector;
    private final long mostQueuedBytes;
    private final List<Recorder> all = new ArrayList<>();

    public Recorders(
            Spectators spectators,
            KeyframeSource source,
            WorldAccess world,
            ThreadGuard thread,
            StandIns standIns,
            ChangeDetector detector,
            long mostQueuedBytes) {
        this.spectators = spectators;
        this.source = source;
        this.world = world;
        this.thread = thread;
        this.standIns = standIns;
        this.detector = detector;
        this.mostQueuedBytes = mostQueuedBytes;
    }

    public Recording start(Path file) {
        Path path = Platform.storage().absolute(file);
        BlockQueue earlier = null;
        for (Recorder other : all) {
            if (Objects.equals(other.path, path) && !other.isStopped()) {
                throw new IllegalStateException(
                        "This world is recording to " + path + " already; close that recording, or name another file");
            }
            earlier = Objects.equals(other.path, path) ? other.queue : earlier;
        }
        Recorder recorder =
                new Recorder(path, BlockQueue.start(path, mostQueuedBytes, earlier), spectators, source, this::close);
        all.add(recorder);
        withTrueValues(this::beginWaiting);
        return recorder;
    }

    /** What was written before the first tick is not tracked until then, so a snapshot would not fit the changes after it. */
    public void beginWaiting() {
        for (int i = 0; i < all.size() && thread.isStarted() && !spectators.isBetweenScenes(); i++) {
            all.get(i).beginIfWaiting();
        }
    }

    /** Hears that the next scene has its ids. */
    public void enterScene() {
        all.forEach(Recorder::describeScenes);
        beginWaiting();
    }

    /** Call this once the network tick has sent its changes. */
    public void endNetworkTick() {
        for (int i = 0; i < all.size(); i++) {
            Recorder recorder = all.get(i);
            if (recorder.queue.failure() != null && !recorder.isStopped()) {
                recorder.stop();
            }
            recorder.endNetworkTick();
            if (recorder.isStopped() && recorder.queue.hasEnded()) {
                all.remove(i--);
            }
            recorder.reportFailure(world);
        }
    }

    /** For a world that is closing. It waits for the files. */
    public void closeAll() {
        beginWaiting();
        List<Recorder> open = List.copyOf(all);
        open.forEach(Recorder::stop);
        open.forEach(this::await);
        all.clear();
    }

    private void close(Recorder recorder) {
        if (!recorder.isStopped()) {
            thread.require("Closing a recording");
            // Inside a tick a search for changes in place may be running already.
            if (!world.isBusy() && thread.isStarted()) {
                detector.checkAll();
            }
            withTrueValues(recorder::stop);
        }
        if (!world.isBusy()) {
            await(recorder);
        }
    }

    private void await(Recorder recorder) {
        recorder.queue.awaitEnd();
        recorder.reportFailure(world);
    }

    private void withTrueValues(Runnable work) {
        int lifted = standIns.lift();
        try {
            work.run();
        } finally {
            standIns.restore(lifted);
        }
    }
}
