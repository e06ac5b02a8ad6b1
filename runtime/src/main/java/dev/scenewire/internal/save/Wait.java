package dev.scenewire.internal.save;

import java.util.concurrent.TimeUnit;

/**
 * One thread's wait on a monitor, and its length so far. An interrupt tells a game to close, and its last save must
 * still be made, so an interrupt does not end the wait; closing this sets the thread's flag again.
 */
final class Wait implements AutoCloseable {
    private static final long POLL_MILLIS = 5;

    /** A poll that takes longer means that the whole process was paused, which is no fault of whoever is awaited. */
    private static final long LONGEST_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private long nanos;
    private boolean interrupted;

    /** Waits for a notification, or for a few milliseconds. The caller holds the monitor. */
    @SuppressWarnings("WaitNotInLoop") // The loop is the caller's.
    void poll(Object monitor) {
        long start = System.nanoTime();
        try {
            monitor.wait(POLL_MILLIS);
        } catch (InterruptedException interrupt) {
            interrupted = true;
        }
        nanos += Math.min(System.nanoTime() - start, LONGEST_POLL_NANOS);
    }

    boolean hasLasted(long millis) {
        return nanos >= TimeUnit.MILLISECONDS.toNanos(millis);
    }

    void restart() {
        nanos = 0;
    }

    @Override
    public void close() {
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
