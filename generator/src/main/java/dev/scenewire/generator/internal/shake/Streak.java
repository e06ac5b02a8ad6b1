package dev.scenewire.generator.internal.shake;

/**
 * How long an accessor has been unused.
 *
 * @param passes the counting passes in a row that found it so
 * @param sources the digest of the sources at the last of them; empty once it is excluded
 */
record Streak(int passes, String sources) {
    static final Streak EXCLUDED = new Streak(2, "");

    boolean isExcluded() {
        return passes >= EXCLUDED.passes;
    }

    Streak next(String digest) {
        return passes + 1 >= EXCLUDED.passes ? EXCLUDED : new Streak(passes + 1, digest);
    }
}
