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
        left = Math.min(perSecond, left + refilled.secondsAgo() * perSecond);
        refilled = Moment.now();
        if (left < 1) {
            return false;
        }
        left--;
        return true;
    }
}
