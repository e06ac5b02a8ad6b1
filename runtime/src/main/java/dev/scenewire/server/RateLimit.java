package dev.scenewire.server;

/** Allows so many events a second, and a second's worth at once. For one thread. */
final class RateLimit {
    private final int perSecond;
    private double left;
    private Moment refilled = Moment.now();

    RateLimit(int perSecond) {
        this.perSecond = perSecond;
        left = perSecond;
    }

    boolean allowsOneMore() {
        return refill() >= 1;
    }

    void countOne() {
        left--;
    }

    /** Whether it is as it was when new. */
    boolean isRested() {
        return refill() >= perSecond;
    }

    private double refill() {
        left = Math.min(perSecond, left + refilled.secondsAgo() * perSecond);
        refilled = Moment.now();
        return left;
    }
}
