package dev.scenewire.internal.platform;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;

/**
 * The lock by which processes take turns at a file. It is the first byte of the lock file. A process that waits for it
 * holds the second byte meanwhile, so the holder can see that, and does not take the lock again before the waiter has.
 * A holder that needs longer writes heartbeats after those bytes, so a waiter can tell it from a suspended one.
 */
final class ProcessLock implements Storage.Lock {
    private static final int SILENCE_SECONDS = 5;

    /** After this long, the process that waited first may be suspended, so later ones stop deferring to it. */
    private static final int QUEUE_MILLIS = 50;

    private static final int HOLDER_BYTE = 0;
    private static final int WAITER_BYTE = 1;
    private static final int HEARTBEAT_POSITION = 2;

    private final FileChannel channel;

    private ProcessLock(FileChannel channel) {
        this.channel = channel;
    }

    /** Closing the channel releases the lock. */
    static ProcessLock acquire(FileChannel channel) throws IOException, InterruptedException {
        ProcessLock lock = new ProcessLock(channel);
        lock.take();
        return lock;
    }

    @Override
    public boolean isAwaited() throws IOException {
        try (FileLock probe = channel.tryLock(WAITER_BYTE, 1, false)) {
            return probe == null;
        }
    }

    @Override
    public void sendHeartbeat() {
        try {
            channel.write(ByteBuffer.allocate(Long.BYTES).putLong(0, System.nanoTime()), HEARTBEAT_POSITION);
        } catch (IOException diskFull) {
            // The lock must be kept all the same. The waiter gives up sooner, with an error of its own.
        }
    }

    private void take() throws IOException, InterruptedException {
        FileLock waiting = null;
        long heartbeat = 0;
        int silentMillis = 0;
        for (int millis = 0; ; millis++) {
            if (waiting == null) {
                waiting = channel.tryLock(WAITER_BYTE, 1, false);
            }
            if ((waiting != null || millis >= QUEUE_MILLIS) && channel.tryLock(HOLDER_BYTE, 1, false) != null) {
                break;
            }
            long latest = readHeartbeat();
            silentMillis = latest == heartbeat ? silentMillis + 1 : 0;
            heartbeat = latest;
            if (silentMillis >= SILENCE_SECONDS * 1000) {
                throw new Storage.LockTimeoutException("Another process has held its lock for " + SILENCE_SECONDS
                        + " s, and is suspended or cannot save. Resume or end that one.");
            }
            Thread.sleep(1);
        }
        if (waiting != null) {
            waiting.release();
        }
    }

    private long readHeartbeat() {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES);
        try {
            channel.read(bytes, HEARTBEAT_POSITION);
        } catch (IOException locked) {
            // Windows refuses the read where another program has locked the whole file. That counts as silence.
        }
        return bytes.getLong(0);
    }
}
