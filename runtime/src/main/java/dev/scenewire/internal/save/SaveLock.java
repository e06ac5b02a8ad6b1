package dev.scenewire.internal.save;

import dev.scenewire.SaveException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;

/**
 * The lock by which processes take turns at a save. It is the first byte of the lock file. A process that waits for it
 * holds the second byte meanwhile, so the holder can see that, and cannot take the lock again before the waiter has.
 */
final class SaveLock {
    private static final int WAIT_SECONDS = 5;
    private static final int HOLDER_BYTE = 0;
    private static final int WAITER_BYTE = 1;

    private final FileChannel channel;
    private long waitedMillis;

    private SaveLock(FileChannel channel) {
        this.channel = channel;
    }

    /** Closing the channel releases the lock. */
    static SaveLock acquire(FileChannel channel) throws IOException, InterruptedException {
        SaveLock lock = new SaveLock(channel);
        FileLock waiting = lock.take(WAITER_BYTE);
        lock.take(HOLDER_BYTE);
        waiting.release();
        return lock;
    }

    boolean isAwaited() throws IOException {
        try (FileLock probe = channel.tryLock(WAITER_BYTE, 1, false)) {
            return probe == null;
        }
    }

    /** The wait has an end, so that a suspended process cannot keep another from closing. */
    private FileLock take(int position) throws IOException, InterruptedException {
        while (true) {
            FileLock taken = channel.tryLock(position, 1, false);
            if (taken != null) {
                return taken;
            } else if (waitedMillis >= WAIT_SECONDS * 1000L) {
                throw new SaveException(
                        "Another process has held its lock for " + WAIT_SECONDS + " s. Resume or end that one.", null);
            }
            Thread.sleep(1);
            waitedMillis++;
        }
    }
}
