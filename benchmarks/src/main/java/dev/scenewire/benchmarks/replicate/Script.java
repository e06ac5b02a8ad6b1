package dev.scenewire.benchmarks.replicate;

import dev.scenewire.benchmarks.measure.Dice;
import java.util.stream.Stream;

/** The game that every contender replicates. colyseus.mjs has the same rules. */
final class Script {
    static final int SOLDIER = 0;
    static final int SHELL = 1;
    static final int CART = 2;

    private final int[][] patterns;
    private int tick;

    Script(int objects, int percent) {
        patterns = Dice.patterns(objects, percent);
    }

    /** One of the objects, on the host or on the client. */
    interface Piece {
        /** Gives it the state that it is joined with. */
        void begin(int id);

        /** Changes its place and, in an eventful move, more. */
        void move(int tick, boolean eventful);

        int state();
    }

    static int kindOf(int id) {
        return Dice.roll(id, 0, 3);
    }

    static float startOf(int id, int axis) {
        return Dice.roll(id, axis, 8000) / 8f;
    }

    /** One move in eight is eventful. */
    void play(Piece[] pieces) {
        for (int id : patterns[tick++ % Dice.PATTERNS]) {
            pieces[id].move(tick, (id + tick + tick / Dice.PATTERNS) % 8 == 0);
        }
    }

    /** Goes round, so that a float never grows too large to change. */
    static float step(float from, float by) {
        return from + by < 1000 ? from + by : 0.125f;
    }

    static int state(float x, float y, int rest) {
        return 31 * (31 * (int) (8 * x) + (int) (8 * y)) + rest;
    }

    static long digest(Stream<? extends Piece> pieces) {
        return pieces.mapToInt(Piece::state).reduce(0, (digest, state) -> 31 * digest + state);
    }
}
