package dev.scenewire.internal.time;

/** Cuts a world's time into fixed steps, and numbers them from 1. */
public final class FixedSteps {
    /** Float tick lengths do not add up exactly, so a step this many seconds away counts as due. */
    private static final double TOLERANCE = 1e-6;

    private final int mostInATick;
    private int rate;
    private float length;
    private double unstepped;
    private double speed = 1;
    private long number;
    private long last = Long.MAX_VALUE;
    private boolean numbered;
    private boolean dropped;

    public FixedSteps(int stepsPerSecond, int mostInATick) {
        this.mostInATick = mostInATick;
        setRate(stepsPerSecond);
    }

    /** Adds a tick's time, and returns whether a step is due. Time past the cap is dropped, and not numbered. */
    public boolean beginTick(float seconds) {
        unstepped += seconds * speed;
        dropped = unstepped + TOLERANCE >= (mostInATick + 1.0) * length;
        if (dropped) {
            unstepped = (double) mostInATick * length;
        }
        return isDue();
    }

    /** Starts the next step, or returns false if this tick has no more. */
    public boolean next() {
        if (!isDue()) {
            return false;
        }
        unstepped -= length;
        numbered = number < last;
        number += numbered ? 1 : 0;
        return true;
    }

    /** The step that is running or, between steps, the last one. It is 0 before the first. */
    public long number() {
        return number;
    }

    /** Whether the step that is running got a number, as each does up to the {@linkplain #setLast last}. */
    public boolean isNumbered() {
        return numbered;
    }

    /** Whether this tick had more time than it may step through. */
    public boolean hasDroppedTime() {
        return dropped;
    }

    public int rate() {
        return rate;
    }

    public float length() {
        return length;
    }

    /** The seconds by which the world's time is ahead of the last step. */
    public double unstepped() {
        return unstepped;
    }

    /** The world's time in steps: the last one, and the part of later ones that has passed. */
    public double position() {
        return (double) number + unstepped / length;
    }

    /** How many whole steps this many seconds take, and at least 1. */
    public int stepsIn(double seconds) {
        return Math.max(1, (int) Math.round(seconds * rate));
    }

    public void setRate(int stepsPerSecond) {
        rate = stepsPerSecond;
        length = 1f / stepsPerSecond;
    }

    /** Makes steps come this many times as often. They keep their length. */
    public void setSpeed(double factor) {
        speed = factor;
    }

    public void setNumber(long step) {
        number = step;
    }

    /** Goes on from where a saved world was. */
    public void restore(long step, double savedUnstepped) {
        number = step;
        unstepped = savedUnstepped;
    }

    public void setLast(long step) {
        last = step;
    }

    private boolean isDue() {
        return unstepped + TOLERANCE >= length;
    }
}
