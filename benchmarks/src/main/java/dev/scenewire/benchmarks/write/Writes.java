package dev.scenewire.benchmarks.write;

import dev.scenewire.benchmarks.measure.Dice;
import dev.scenewire.benchmarks.measure.Job;

/**
 * A tick's writes: a scattered tenth of the runners move and are hurt, and a tenth of the doors swing. Some of those
 * writes change nothing. What has changed reaches a copy of the world between two timings.
 */
public abstract class Writes implements Job.Prepared {
    private final int[][] patterns;
    int tick;

    Writes(int size) {
        patterns = Dice.patterns(size, 10);
    }

    /** Starts the next tick, and returns the runners and doors that it writes to. */
    final int[] next() {
        return patterns[tick++ % Dice.PATTERNS];
    }

    static long digest(float x, float y, int health, boolean open) {
        return 31L * Float.floatToIntBits(x - 2 * y) + 2L * health + (open ? 1 : 0);
    }
}
