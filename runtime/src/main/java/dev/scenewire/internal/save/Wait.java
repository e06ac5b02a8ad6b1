package dev.scenewire.internal.save;

import dev.scenewire.internal.platform.Platform;

/**
 * One thread's wait on a monitor, and its length so far. An interrupt tells a game to close, and its last save must
 * still be made, so an interrupt does not end the wait; closing this sets the thread's flag again.
 */
final class Wait implements AutoCloseable {
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final long POLL_MILLIS = 5;

    /** A poll that takes longer means that the whole process was paused, which is no fault of whoever is awaited. */
    private static final long LONGEST_POLL_NANOS = 50 * NANOS_PER_MILLI;

    private long nanos;
    private boolean interrupted;

    /** Waits for a notification, or for a few milliseconds. The caller holds the monitor. */
    @SuppressWarnings("WaitNotInLoop") // The loop is the caller's.
    void poll(Object monitor) {
        long start = Platform.nanoTime();
        try {
            monitor.wait(POLL_MILLIS);
        } catch (InterruptedException interrupt) {
            interrupted = true;
        }
        nanos += Math.min(Platform.nanoTime() - start, LONGEST_POLL_NANOS);
    }

    boolean hasLasted(long millis) {
        return nanos >= millis * NANOS_PER_MILLI;
    }

    void restart() {
        nanos = 0;
    }

    @Override
    public void close() {
        if (interrupted) {
            Platform.threads().restoreInterrupt();
        }
    }
}
