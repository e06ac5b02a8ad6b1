package dev.scenewire.benchmarks.town.kryonet;

import dev.scenewire.benchmarks.town.Streets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The things by the square that they are in. All that can come into view is in the nine around an avatar. */
final class Squares {
    static final int AROUND = 9;

    private final int width;
    private final List<List<Thing>> squares;

    /** It has a rim of empty squares, so that every place has nine around it. */
    Squares(float side) {
        width = (int) (side / Streets.ENTER_RANGE) + 4;
        squares = Stream.<List<Thing>>generate(ArrayList::new)
                .limit((long) width * width)
                .toList();
    }

    void file(Thing thing) {
        int square = lineOf(thing.y) * width + lineOf(thing.x);
        if (square != thing.square) {
            remove(thing);
            squares.get(square).add(thing);
            thing.square = square;
        }
    }

    void remove(Thing thing) {
        if (thing.square >= 0) {
            squares.get(thing.square).remove(thing);
            thing.square = -1;
        }
    }

    List<Thing> around(Thing thing, int which) {
        return squares.get(thing.square + (which / 3 - 1) * width + which % 3 - 1);
    }

    private static int lineOf(float coordinate) {
        return (int) (coordinate / Streets.ENTER_RANGE) + 1;
    }
}
