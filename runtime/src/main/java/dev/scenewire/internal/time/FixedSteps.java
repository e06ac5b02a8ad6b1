package dev.scenewire.internal.time;

/** Cuts a world's time into fixed steps, and numbers them from 1. */
public final class FixedSteps {
    /** Float tick lengths do not add up exactly, so a step this many seconds away counts as due. */
    private static final double TOLERANCE = 1e-6;

    private final float length;
    private final int mostInATick;
    private double unstepped;
    private int takenInThisTick;
    private long number;

    public FixedSteps(int stepsPerSecond, int mostInATick) {
        length = 1f / stepsPerSecond;
        this.mostInATick = mostInATick;
    }

    /** Adds a tick's time, and returns whether a step is due. */
    public boolean beginTick(float seconds) {
        unstepped += seconds;
        takenInThisTick = 0;
        return isDue();
    }

    /** Starts the next step, or returns false if this tick has no more. Time past the cap is dropped, and not numbered. */
    public boolean next() {
        if (!isDue()) {
            return false;
        } else if (takenInThisTick++ == mostInATick) {
            unstepped = 0;
            return false;
        }
        unstepped -= length;
        number++;
        return true;
    }

    /** The step that is running or, between steps, the last one. It is 0 before the first. */
    public long number() {
        return number;
    }

    public float length() {
        return length;
    }

    /** The seconds by which the world's time is ahead of the last step. */
    public double unstepped() {
        return unstepped;
    }

    private boolean isDue() {
        return unstepped + TOLERANCE >= length;
    }
}
