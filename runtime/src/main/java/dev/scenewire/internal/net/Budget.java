package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;

/** Lets a rate through, and a second's worth at once. */
final class Budget {
    private final int rate;
    private final double burst;
    private final String unit;
    private double left;

    Budget(int rate, int largestCost, String unit) {
        this.rate = rate;
        this.unit = unit;
        burst = Math.max(rate, largestCost);
        left = burst;
    }

    /** What is held up on a stalled line arrives all at once, so during a stall the allowance has no cap. */
    void refill(double seconds, boolean stalled) {
        double refilled = left + rate * seconds;
        left = stalled ? refilled : Math.max(left, Math.min(burst, refilled));
    }

    void spend(long cost) {
        left -= (double) cost;
        if (left < 0) {
            throw new Violation(Disconnect.Reason.FLOOD, "it sent more than " + rate + " " + unit + " a second");
        }
    }
}
