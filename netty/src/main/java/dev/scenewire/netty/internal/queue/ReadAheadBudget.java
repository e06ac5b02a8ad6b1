package dev.scenewire.netty.internal.queue;

/**
 * The memory that an endpoint's inboxes share for bursts. A peer that closes sends all that it has left, and a world
 * may take minutes to read that, or be paused. Once it is in an inbox, the peer need not wait. Any thread may call it.
 */
public final class ReadAheadBudget {
    /** Twice what a session queues by default. */
    static final int CONNECTION_BYTES = 8 << 20;

    public static final int ENDPOINT_BYTES = 64 << 20;

    private long free = ENDPOINT_BYTES;

    /** Returns how many of the bytes it could give. */
    public synchronized long reserve(long bytes) {
        long given = Math.min(bytes, free);
        free -= given;
        return given;
    }

    synchronized void release(long bytes) {
        free += bytes;
    }
}
