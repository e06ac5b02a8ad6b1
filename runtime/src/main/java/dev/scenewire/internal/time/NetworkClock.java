package dev.scenewire.internal.time;

/** A world's time as the network counts it. It moves only with the ticks, and reads no real clock. */
public final class NetworkClock {
    private static final double TIMESTAMPS_PER_SECOND = 1000;

    /** Float tick lengths do not add up exactly, so a moment this many seconds away counts as reached. */
    private static final double TOLERANCE = 1e-6;

    /** However impatient the other side is, it cannot make this one send keep-alives faster. */
    private static final double SHORTEST_KEEP_ALIVE = 0.01;

    private final int tickRate;
    private final double longestListen;
    private double hostTickSeconds;
    private double now;
    private double listened;
    private double nextNetworkTick;
    private long networkTicks;
    private long lastTimestamp = -1;

    public NetworkClock(int tickRate, double idleSeconds) {
        this.tickRate = tickRate;
        longestListen = keepAliveSeconds(idleSeconds);
        hostTickSeconds = 1.0 / tickRate;
    }

    public static double secondsOf(long timestamp) {
        return (double) timestamp / TIMESTAMPS_PER_SECOND;
    }

    public static long timestampOf(double seconds) {
        return Math.round(seconds * TIMESTAMPS_PER_SECOND);
    }

    /** A keep-alive goes out well within the time that the other side waits. */
    public static double keepAliveSeconds(double idleSeconds) {
        return Math.max(SHORTEST_KEEP_ALIVE, Math.min(1, idleSeconds / 4));
    }

    public void advance(double seconds) {
        now += seconds;
        listened += Math.min(seconds, longestListen);
    }

    /** Counts real time that the world has dropped, in which its peers went on sending. */
    public void skip(double seconds) {
        now += seconds;
    }

    /** Returns whether a network tick is due and, if so, schedules the next. */
    public boolean beginNetworkTick() {
        if (now + TOLERANCE < nextNetworkTick) {
            return false;
        }
        double period = 1.0 / tickRate;
        nextNetworkTick = Math.max(nextNetworkTick, now - period) + period;
        return true;
    }

    public void endNetworkTick() {
        lastTimestamp = timestamp();
        networkTicks++;
    }

    /** Seconds of game time. */
    public double now() {
        return now;
    }

    /** The seconds for which this peer has been listening. Timeouts count these, and so never its own long frames. */
    public double listened() {
        return listened;
    }

    /** The time in milliseconds. It is higher after each network tick, so it also orders what is sent. */
    public long timestamp() {
        return Math.max(lastTimestamp + 1, timestampOf(now));
    }

    /** The timestamp of the last network tick, or -1. */
    public long lastTimestamp() {
        return lastTimestamp;
    }

    public long networkTicks() {
        return networkTicks;
    }

    /** This peer's own network ticks a second. */
    public int tickRate() {
        return tickRate;
    }

    public double hostTickSeconds() {
        return hostTickSeconds;
    }

    public void setHostTickRate(long ticksPerSecond) {
        hostTickSeconds = 1.0 / (double) ticksPerSecond;
    }
}
