package dev.scenewire.server.internal.routing;

import dev.scenewire.internal.platform.Stopwatch;

/** Allows so many events a second, and a second's worth at once. For one thread. */
final class TokenBucket {
    private final int perSecond;
    private double left;
    private Stopwatch refilled = Stopwatch.start();

    TokenBucket(int perSecond) {
        this.perSecond = perSecond;
        left = perSecond;
    }

    boolean allowsOneMore() {
        return refill() >= 1;
    }

    void countOne() {
        left--;
    }

    boolean isFull() {
        return refill() >= perSecond;
    }

    private double refill() {
        left = Math.min(perSecond, left + refilled.elapsedSeconds() * perSecond);
        refilled = Stopwatch.start();
        return left;
    }
}
