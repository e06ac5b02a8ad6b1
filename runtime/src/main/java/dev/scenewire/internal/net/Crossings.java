package dev.scenewire.internal.net;

import java.util.function.BiConsumer;

/**
 * Finds the spots of one kind that the move of a spot of the other kind has taken across a range. No other pair can
 * have changed: where both have moved, one of the two moves crosses any range that they cross together.
 */
final class Crossings<S extends Spot, T extends Spot> {
    /** So that rounding cannot put two spots that are just in range two squares apart. */
    private static final double MARGIN = 1.001;

    private final Cells<S> own;
    private final Cells<T> others;
    private final BiConsumer<S, T> onCrossing;
    private double enter;
    private double leave;
    private double fromX;
    private double fromY;

    Crossings(Cells<S> own, Cells<T> others, BiConsumer<S, T> onCrossing) {
        this.own = own;
        this.others = others;
        this.onCrossing = onCrossing;
    }

    void setRange(double enter, double leave) {
        this.enter = enter;
        this.leave = leave;
    }

    /** Files a spot at its new place. If it is new or renewed, all that is around it counts as crossing. */
    void refile(S spot) {
        Square<?> from = spot.square;
        if (from == null) {
            spot.renewed = true;
        } else {
            fromX = from.x(spot.index);
            fromY = from.y(spot.index);
        }
        Square<?> to = own.file(spot, leave * MARGIN);
        lookAround(to, spot);
        if (from != null && from != to) {
            lookAround(from, spot);
        }
        spot.renewed = false;
    }

    private void lookAround(Square<?> centre, S spot) {
        for (int row = centre.row - 1; row <= centre.row + 1; row++) {
            for (int column = centre.column - 1; column <= centre.column + 1; column++) {
                Square<T> square = others.at(column, row);
                if (square != null) {
                    lookIn(square, spot);
                }
            }
        }
    }

    private void lookIn(Square<T> square, S spot) {
        for (int i = next(square, 0, spot); i < square.size(); i = next(square, i + 1, spot)) {
            onCrossing.accept(spot, square.spot(i));
        }
    }

    /** The index of the next that crosses, or the square's size. With no call in it, this loop stays in registers. */
    private int next(Square<T> square, int start, S spot) {
        if (spot.renewed) {
            return start;
        }
        int size = square.size();
        for (int i = start; i < size; i++) {
            double before = squared(square.x(i) - fromX, square.y(i) - fromY);
            double now = squared(square.x(i) - spot.x, square.y(i) - spot.y);
            if (!isOnOneSide(before, now, enter * enter) || !isOnOneSide(before, now, leave * leave)) {
                return i;
            }
        }
        return size;
    }

    /** A product, as the processor could foresee neither of two comparisons. */
    private static boolean isOnOneSide(double before, double now, double border) {
        return (before - border) * (now - border) > 0;
    }

    static double squared(double dx, double dy) {
        return dx * dx + dy * dy;
    }
}
