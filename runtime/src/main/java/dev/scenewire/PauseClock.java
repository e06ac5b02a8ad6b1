package dev.scenewire;

/**
 * The time that passes for the network in a tick. That is the tick's own length, except in a paused game, which ticks
 * with a length of 0: it still has to send and to answer, so real time counts there.
 */
final class PauseClock {
    private static final double NANOS_PER_SECOND = 1e9;

    /** So that a test, whose ticks take no real time, gets to its next network tick too. */
    private static final double SHORTEST_FRAME_SECONDS = 0.001;

    private boolean paused;
    private long lastTick;

    double secondsIn(float dt) {
        boolean wasPaused = paused;
        paused = dt == 0;
        if (!paused) {
            return dt;
        }
        long before = lastTick;
        lastTick = System.nanoTime();
        return wasPaused ? Math.max(SHORTEST_FRAME_SECONDS, (double) (lastTick - before) / NANOS_PER_SECOND) : 0;
    }
}
