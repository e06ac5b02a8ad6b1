package dev.scenewire.internal.replay;

import dev.scenewire.internal.platform.Completion;
import dev.scenewire.internal.platform.GrowingFiles;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.net.ReplayException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** The blocks that wait for the disk, and the thread that writes them. Only {@link #awaitEnd} ever waits for that thread. */
public final class BlockQueue {
    /** A wait gives up after this many looks at a disk that has taken nothing. */
    private static final int PATIENT_LOOKS = 100;

    private static final long LOOK_MILLIS = 100;

    private final Path path;
    private final long mostBytes;
    private final Completion completion = new Completion();
    private final Queue<byte[]> blocks = new ArrayDeque<>();
    private long bytes;
    private long written;
    private boolean closed;
    private boolean ended;
    private @Nullable ReplayException failure;

    private BlockQueue(Path path, long mostBytes) {
        this.path = path;
        this.mostBytes = mostBytes;
    }

    /** {@code earlier} is closed and has the same file, which it may still be writing. */
    public static BlockQueue start(Path path, long mostBytes, @Nullable BlockQueue earlier) {
        BlockQueue queue = new BlockQueue(path, mostBytes);
        Completion before = earlier == null ? null : earlier.completion;
        Platform.threads().startDaemon("scenewire-replay", () -> queue.run(before));
        return queue;
    }

    public CompletionStage<Void> stage() {
        return completion.stage();
    }

    /** Why the recording has stopped by itself, or null. */
    public synchronized @Nullable ReplayException failure() {
        return failure;
    }

    /** Whether the file is closed, and nothing more can go wrong. */
    public synchronized boolean hasEnded() {
        return ended;
    }

    /** Takes no more blocks. Those that wait are still written. */
    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    /** Closes the queue, and waits for the file for as long as the disk makes progress. An interrupt stays set. */
    public void awaitEnd() {
        close();
        if (waitWhileWriting()) {
            completion.publish();
        }
    }

    /** Past the limit the recording ends, because a replay with a gap could not be played across it. */
    synchronized void add(byte[] block) {
        if (!closed && bytes > mostBytes) {
            fail(
                    "the disk is too slow: " + bytes + " bytes wait for it, which is more than maxWorldBytes."
                            + " Record to a faster one",
                    null);
        } else if (!closed) {
            blocks.add(block);
            bytes += block.length;
            notifyAll();
        }
    }

    private synchronized boolean waitWhileWriting() {
        boolean interrupted = false;
        for (int looks = 0; !ended && looks < PATIENT_LOOKS; ) {
            long before = written;
            try {
                wait(LOOK_MILLIS);
            } catch (InterruptedException interrupt) {
                interrupted = true;
            }
            looks = written == before ? looks + 1 : 0;
        }
        if (interrupted) {
            Platform.threads().restoreInterrupt();
        }
        if (!ended) {
            fail("the disk has taken nothing for " + PATIENT_LOOKS * LOOK_MILLIS / 1000 + " s. Check it", null);
        }
        return ended;
    }

    private void run(@Nullable Completion before) {
        if (before != null) {
            before.await();
        }
        try (GrowingFiles.Appender file = Platform.growingFiles().create(path)) {
            for (byte[] block = take(); block != null; block = take()) {
                file.append(block);
                if (countWritten(block)) {
                    file.sync();
                }
            }
        } catch (Throwable thrown) {
            fail("writing failed with " + thrown + ". Check the path, its permissions and the free space", thrown);
        } finally {
            end();
            completion.publish();
        }
    }

    /** Null once the queue is closed and empty. */
    private synchronized byte @Nullable [] take() throws InterruptedException {
        while (blocks.isEmpty() && !closed) {
            wait();
        }
        return blocks.poll();
    }

    /** Returns whether that was the last which waited. */
    private synchronized boolean countWritten(byte[] block) {
        bytes -= block.length;
        written++;
        return blocks.isEmpty();
    }

    private synchronized void fail(String why, @Nullable Throwable cause) {
        if (failure == null) {
            failure = new ReplayException(
                    "The recording to " + path + " has stopped, because " + why
                            + ". Any part that was written can be played.",
                    cause);
        }
        close();
    }

    private synchronized void end() {
        closed = true;
        ended = true;
        blocks.clear();
        completion.settle(failure);
        notifyAll();
    }
}
