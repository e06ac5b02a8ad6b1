package dev.scenewire.netty;

/**
 * For how long a link has listened and heard nothing. Only the I/O thread adds to it, a short step at a time, so it
 * stands still while that thread or the whole process does. Any thread may read it, and report an arrival.
 */
final class Silence {
    private volatile boolean heard;
    private volatile long nanos;
    private volatile boolean closed;
    private long closedAt;

    void heard() {
        heard = true;
    }

    double seconds() {
        return ((heard ? 0 : nanos) + (closed ? System.nanoTime() - closedAt : 0)) / 1e9;
    }

    /** Ends a step, of which the link has listened for so long. */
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
