package dev.scenewire.netty.internal.connection;

/**
 * How long a link has been reading without receiving anything. Only the I/O thread advances it, a short step at a time,
 * so it stands still while that thread or the whole process is paused. Any thread may read or reset it.
 */
public final class IdleTimer {
    private volatile boolean heard;
    private volatile long nanos;
    private volatile boolean closed;
    private long closedAt;

    public void reset() {
        heard = true;
    }

    double seconds() {
        return ((heard ? 0 : nanos) + (closed ? System.nanoTime() - closedAt : 0)) / 1e9;
    }

    /** Ends a step, during which the link was reading for the given time. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the I/O thread writes it.
    void step(long listenedNanos) {
        if (heard) {
            nanos = 0;
            heard = false;
        } else {
            nanos += listenedNanos;
        }
    }

    /** Nothing can arrive any more, so all time counts from here on. */
    void close() {
        closedAt = System.nanoTime();
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }
}
