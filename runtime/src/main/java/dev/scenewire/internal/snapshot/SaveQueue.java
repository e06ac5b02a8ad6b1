package dev.scenewire.internal.snapshot;

import dev.scenewire.SaveException;
import dev.scenewire.internal.platform.Completion;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.platform.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Encodes and writes one world's saves in their order, on a thread that runs only while there are some. A save that is
 * still waiting gives way to a newer one for the same path, so a slow disk holds one snapshot for each path.
 */
public final class SaveQueue {
    /** How much memory the waiting saves may hold, besides the newest. */
    private static final long MOST_WAITING_BYTES = 512L << 20;

    private record Job(Path file, Snapshot snapshot, List<Completion> completions) {}

    private final Consumer<SaveException> onFailure;

    /** Held while a save is taken and written, so that a second thread cannot overtake the first. */
    private final Object writing = new Object();

    private final Map<Path, Job> waiting = new LinkedHashMap<>();
    private final Set<Completion> unpublished = new LinkedHashSet<>();
    private long waitingBytes;
    private int threads;
    private Runnable removeHook = () -> {};

    /** {@code onFailure} runs on any thread. */
    public SaveQueue(Consumer<SaveException> onFailure) {
        this.onFailure = onFailure;
    }

    public void add(Path file, Snapshot snapshot, Completion completion) {
        if (!tryAdd(file, snapshot, completion)) {
            fail(
                    completion,
                    new SaveException(
                            "Cannot save to " + file + ": earlier saves are still waiting for the disk. Wait for a"
                                    + " save's stage before starting more.",
                            null));
        }
    }

    /** Ends a save that never reaches the queue. */
    public void fail(Completion completion, SaveException failure) {
        completion.settle(failure);
        onFailure.accept(failure);
        completion.publish();
    }

    /** Waits for every save so far, and completes their stages. */
    public void flush() {
        awaitWrites().forEach(Completion::publish);
    }

    private synchronized boolean tryAdd(Path file, Snapshot snapshot, Completion completion) {
        Job older = waiting.remove(file);
        if (older == null && waitingBytes > MOST_WAITING_BYTES) {
            return false;
        }
        List<Completion> completions = older == null ? new ArrayList<>() : older.completions;
        completions.add(completion);
        waitingBytes += snapshot.footprint() - (older == null ? 0 : older.snapshot.footprint());
        waiting.put(file, new Job(file, snapshot, completions));
        unpublished.add(completion);
        if (threads == 0) {
            addHook();
            startThread();
        }
        return true;
    }

    /** The first thread may be inside a stage's callback, which may be the very caller. So a second one helps. */
    private List<Completion> awaitWrites() {
        List<Completion> all;
        synchronized (this) {
            all = List.copyOf(unpublished);
            if (!waiting.isEmpty()) {
                startThread();
            }
        }
        all.forEach(Completion::await);
        return all;
    }

    private void addHook() {
        try {
            removeHook = Platform.threads().addShutdownHook("scenewire-world-save-at-exit", this::awaitWrites);
        } catch (IllegalStateException shuttingDown) {
            // This save comes from a hook of the game's own, which has to wait for it or close the world.
            removeHook = () -> {};
        }
    }

    private void startThread() {
        Platform.threads().startDaemon("scenewire-world-save", this::writeAll);
        threads++;
    }

    private void writeAll() {
        for (List<Completion> done = writeNext(); !done.isEmpty(); done = writeNext()) {
            done.forEach(Completion::publish);
            synchronized (this) {
                done.forEach(unpublished::remove);
            }
        }
    }

    private List<Completion> writeNext() {
        synchronized (writing) {
            Job job = takeOrEnd();
            if (job == null) {
                return List.of();
            }
            SaveException failure = write(job);
            try {
                if (failure != null) {
                    onFailure.accept(failure);
                }
            } finally {
                job.completions.forEach(completion -> completion.settle(failure));
            }
            return job.completions;
        }
    }

    private synchronized @Nullable Job takeOrEnd() {
        if (waiting.isEmpty()) {
            if (--threads == 0) {
                removeHook.run();
            }
            return null;
        }
        Job job = waiting.values().iterator().next();
        waiting.remove(job.file);
        waitingBytes -= job.snapshot.footprint();
        return job;
    }

    private static @Nullable SaveException write(Job job) {
        try {
            byte[] bytes = job.snapshot.encode();
            Storage storage = Platform.storage();
            Path file = storage.canonical(storage.absolute(job.file));
            storage.whileLocked(file, lock -> storage.replace(file, bytes));
            return null;
        } catch (IOException | InterruptedException | RuntimeException | OutOfMemoryError failure) {
            return new SaveException(
                    "Cannot save to " + job.file + ": " + failure
                            + ". Check the path and the disk. Any earlier save is left as it is.",
                    failure);
        }
    }
}
