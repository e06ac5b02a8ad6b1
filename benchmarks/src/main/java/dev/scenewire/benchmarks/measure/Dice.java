package dev.scenewire.benchmarks.measure;

import java.util.stream.IntStream;

/** Scatters kinds and changes over a world, the same for every contender and in any language. */
public final class Dice {
    /** How many different sets of objects change, before the first comes round again. */
    public static final int PATTERNS = 16;

    private Dice() {}

    /** A number below {@code sides} that depends only on the arguments. */
    public static int roll(int object, int purpose, int sides) {
        int mixed = (object + 1) * 0x9e3779b1 + purpose * 0x7feb352d;
        mixed = (mixed ^ (mixed >>> 15)) * 0x2c1b3c6d;
        mixed = (mixed ^ (mixed >>> 13)) * 0x297a2d39;
        return (mixed >>> 8) % sides;
    }

    /** For each pattern, about this share of the objects, in the order that they would update. */
    public static int[][] patterns(int objects, int percent) {
        return IntStream.range(0, PATTERNS)
                .mapToObj(pattern -> IntStream.range(0, objects)
                        .filter(object -> roll(object, 100 + pattern, 100) < percent)
                        .toArray())
                .toArray(int[][]::new);
    }
}
