package dev.scenewire;

/** How a world runs. Immutable: each {@code with} method returns a changed copy. */
public final class WorldSettings {
    private final int fixedRate;
    private final int maxFixedSteps;
    private final boolean rethrow;

    private WorldSettings(int fixedRate, int maxFixedSteps, boolean rethrow) {
        this.fixedRate = fixedRate;
        this.maxFixedSteps = maxFixedSteps;
        this.rethrow = rethrow;
    }

    /** 60 fixed steps a second, at most 8 of them in a tick, and failed callbacks logged. */
    public static WorldSettings defaults() {
        return new WorldSettings(60, 8, false);
    }

    /** Sets how many fixed steps make a second. */
    public WorldSettings withFixedRate(int stepsPerSecond) {
        return new WorldSettings(positive(stepsPerSecond, "fixed rate"), maxFixedSteps, rethrow);
    }

    /** Caps the fixed steps of one tick. Time beyond the cap is dropped, so that a stall cannot spiral. */
    public WorldSettings withMaxFixedSteps(int steps) {
        return new WorldSettings(fixedRate, positive(steps, "cap on fixed steps"), rethrow);
    }

    /** Sets whether a callback's exception leaves the tick, as tests want, or is logged. */
    public WorldSettings withRethrow(boolean rethrow) {
        return new WorldSettings(fixedRate, maxFixedSteps, rethrow);
    }

    /** Fixed steps a second. */
    public int fixedRate() {
        return fixedRate;
    }

    /** The most fixed steps that one tick runs. */
    public int maxFixedSteps() {
        return maxFixedSteps;
    }

    /** Whether a callback's exception leaves the tick. */
    public boolean rethrow() {
        return rethrow;
    }

    private static int positive(int value, String what) {
        if (value < 1) {
            throw new IllegalArgumentException("The " + what + " is " + value + "; it must be at least 1");
        }
        return value;
    }
}
