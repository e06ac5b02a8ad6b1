package dev.scenewire.internal.interest;

import java.util.function.BiConsumer;

/**
 * Finds the points of one kind that the move of a point of the other kind has taken across a range. No other pair can
 * have changed: where both have moved, one of the two moves crosses any range that they cross together.
 */
final class RangeCrossings<S extends GridPoint, T extends GridPoint> {
    /** So that rounding cannot put two points that are just in range two cells apart. */
    private static final double MARGIN = 1.001;

    private final Cells<S> own;
    private final Cells<T> others;
    private final BiConsumer<S, T> onCrossing;
    private double enter;
    private double leave;
    private double fromX;
    private double fromY;

    RangeCrossings(Cells<S> own, Cells<T> others, BiConsumer<S, T> onCrossing) {
        this.own = own;
        this.others = others;
        this.onCrossing = onCrossing;
    }

    void setRange(double enter, double leave) {
        this.enter = enter;
        this.leave = leave;
    }

    /** Files a point at its new place. If it is new or renewed, all that is around it counts as crossing. */
    void refile(S point) {
        Cell<?> from = point.cell;
        if (from == null) {
            point.renewed = true;
        } else {
            fromX = from.x(point.index);
            fromY = from.y(point.index);
        }
        Cell<?> to = own.file(point, leave * MARGIN);
        lookAround(to, point);
        if (from != null && from != to) {
            lookAround(from, point);
        }
        point.renewed = false;
    }

    private void lookAround(Cell<?> centre, S point) {
        for (int row = centre.row - 1; row <= centre.row + 1; row++) {
            for (int column = centre.column - 1; column <= centre.column + 1; column++) {
                Cell<T> cell = others.at(column, row);
                if (cell != null) {
                    lookIn(cell, point);
                }
            }
        }
    }

    private void lookIn(Cell<T> cell, S point) {
        for (int i = next(cell, 0, point); i < cell.size(); i = next(cell, i + 1, point)) {
            onCrossing.accept(point, cell.point(i));
        }
    }

    /** The index of the next that crosses, or the cell's size. With no call in it, this loop stays in registers. */
    private int next(Cell<T> cell, int start, S point) {
        if (point.renewed) {
            return start;
        }
        int size = cell.size();
        for (int i = start; i < size; i++) {
            double before = squared(cell.x(i) - fromX, cell.y(i) - fromY);
            double now = squared(cell.x(i) - point.x, cell.y(i) - point.y);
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
