package dev.scenewire;

import dev.scenewire.internal.platform.Platform;

/**
 * The time that passes for the network in a tick. That is the tick's own length, except in a paused game, which ticks
 * with a length of 0: it still has to send and to answer, so real time counts there.
 */
final class PauseClock {
    private static final double NANOS_PER_SECOND = 1e9;

    private boolean paused;
    private long lastTick;

    /** What has been counted since the last tick that had a length. The next such tick may include that time again. */
    private double counted;

    double secondsIn(float dt) {
        if (dt > 0) {
            double rest = Math.max(0, dt - counted);
            paused = false;
            counted = 0;
            return rest;
        }
        long now = Platform.nanoTime();
        double seconds = paused ? (double) (now - lastTick) / NANOS_PER_SECOND : 0;
        paused = true;
        lastTick = now;
        counted += seconds;
        return seconds;
    }
}
