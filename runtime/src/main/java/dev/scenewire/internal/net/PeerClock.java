package dev.scenewire.internal.net;

/** How far this world's clock is ahead of the other side's stamps, judged by the quickest of their recent arrivals. */
final class PeerClock {
    /** An arrival counts for one or two of these, so the estimate follows a route that changes or a clock that drifts. */
    private static final double WINDOW_SECONDS = 3;

    private double earlier = Double.POSITIVE_INFINITY;
    private double current = Double.POSITIVE_INFINITY;
    private double windowEnd;

    void observe(long stamp, double now) {
        if (now >= windowEnd) {
            earlier = current;
            current = Double.POSITIVE_INFINITY;
            windowEnd = now + WINDOW_SECONDS;
        }
        current = Math.min(current, now - Motion.secondsOf(stamp));
    }

    boolean isSet() {
        return Double.isFinite(current);
    }

    /** In seconds, with the time on the way. It is 0 until a stamp has arrived. */
    double lead() {
        return isSet() ? Math.min(earlier, current) : 0;
    }
}
