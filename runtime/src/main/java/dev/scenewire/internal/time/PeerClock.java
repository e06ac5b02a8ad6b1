package dev.scenewire.internal.time;

/** How far this world's clock is ahead of the other side's timestamps, judged by the quickest of their recent arrivals. */
public final class PeerClock {
    /** An arrival counts for one or two of these, so the estimate follows a route that changes or a clock that drifts. */
    private static final double WINDOW_SECONDS = 3;

    private double earlier = Double.POSITIVE_INFINITY;
    private double current = Double.POSITIVE_INFINITY;
    private double windowEnd;

    public void observe(long timestamp, double now) {
        if (now >= windowEnd) {
            earlier = current;
            current = Double.POSITIVE_INFINITY;
            windowEnd = now + WINDOW_SECONDS;
        }
        current = Math.min(current, now - NetworkClock.secondsOf(timestamp));
    }

    public boolean isSet() {
        return Double.isFinite(current);
    }

    /** In seconds, with the time on the way. It is 0 until a timestamp has arrived. */
    public double lead() {
        return isSet() ? Math.min(earlier, current) : 0;
    }
}
