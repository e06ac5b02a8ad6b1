package dev.scenewire.benchmarks.measure;

/** How large the inputs are, and for how long each contender is measured. */
public enum Effort {
    /** Just enough to show that the contenders run and agree. Its times mean nothing. */
    TEST,
    QUICK,
    FULL,
    /** As quick, with ten times the input. */
    TENFOLD;

    private static final int SMALLEST = 10;

    /** The size of an input that is usually this large. */
    public int size(int usual) {
        return switch (this) {
            case TEST -> Math.min(usual, Math.max(SMALLEST, usual / 100));
            case QUICK, FULL -> usual;
            case TENFOLD -> 10 * usual;
        };
    }

    /** How often the contenders take turns, each time in a new process. */
    public int rounds() {
        return this == FULL ? 3 : 1;
    }
}
