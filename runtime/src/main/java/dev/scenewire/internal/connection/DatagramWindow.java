package dev.scenewire.internal.connection;

import dev.scenewire.net.NetworkStats;
import org.jspecify.annotations.Nullable;

/** Remembers the numbers of the latest datagrams, to know a repeated or stale one and to count those that are lost. */
final class DatagramWindow {
    private static final int SIZE = 256;
    private static final int CALL_SLOTS = 64;

    /** What is left of the past at each look at the loss. */
    private static final double MEMORY = 0.9;

    private final long[] arrived = new long[SIZE];

    /** Calls share these by their hash. That bounds the memory, and at worst costs a call that came out of order. */
    private final long[] newestWithCall = new long[CALL_SLOTS];

    private long newest;
    private long current;
    private double expected;
    private double received;

    /** Returns why this datagram is to be passed over, or null. */
    NetworkStats.@Nullable Discard accept(long number) {
        int slot = (int) (number % SIZE);
        if (number <= newest - SIZE) {
            return NetworkStats.Discard.STALE;
        } else if (arrived[slot] == number) {
            return NetworkStats.Discard.DUPLICATE;
        }
        arrived[slot] = number;
        current = number;
        received++;
        expected += (double) Math.max(0, number - newest);
        newest = Math.max(newest, number);
        return null;
    }

    /** Whether a call in the last datagram is the newest of its method on its behaviour. */
    boolean acceptCall(long replica, int call) {
        int slot = Math.floorMod(replica * 7 + call, CALL_SLOTS);
        newestWithCall[slot] = Math.max(newestWithCall[slot], current);
        return newestWithCall[slot] == current;
    }

    double loss() {
        return expected > received ? 1 - received / expected : 0;
    }

    void fade() {
        expected *= MEMORY;
        received *= MEMORY;
    }
}
