package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;

/** Lets a rate through, and a second's worth at once. */
final class Budget {
    /** How long the backlog of a stalled line may take to arrive. */
    private static final double CATCH_UP_SECONDS = 2;

    private final int rate;
    private final double burst;
    private final double afterStall;
    private final String unit;
    private double left;
    private double sinceStall;

    Budget(int rate, int largestCost, double longestStall, String unit) {
        this.rate = rate;
        this.unit = unit;
        burst = Math.max(rate, largestCost);
        afterStall = burst + rate * longestStall;
        left = burst;
    }

    /** What is held up on a stalled line arrives all at once, so a stall's worth is allowed, but cannot be saved up. */
    void refill(double seconds, boolean stalled) {
        sinceStall = stalled ? 0 : sinceStall + seconds;
        left = Math.min(
                left + rate * seconds,
                stalled ? afterStall : sinceStall < CATCH_UP_SECONDS ? Math.max(left, burst) : burst);
    }

    void spend(long cost) {
        left -= (double) cost;
        if (left < 0) {
            throw new Violation(Disconnect.Reason.FLOOD, "it sent more than " + rate + " " + unit + " a second");
        }
    }
}
