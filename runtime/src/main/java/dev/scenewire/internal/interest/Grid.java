package dev.scenewire.internal.interest;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Works out who is near what. A cell is as wide as the range, so all that can matter to a point is in the nine cells around
 * it, and a review costs what moved and what is near that.
 *
 * <p>A pair is measured only if the move of one of them has taken it across a range. No other pair can have changed: where
 * both have moved, one of the two moves crosses any range that they cross together.
 */
final class Grid {
    /** How much more the changes of an object weigh beside the viewpoint than at the edge of the range. */
    private static final double CLOSEST_WEIGHT = 4;

    /** So that rounding cannot put two points that are just in range two cells apart. */
    private static final double MARGIN = 1.001;

    private final IntFunction<Viewpoint> viewpointAtSlot;
    private final InterestQueue toJudge;
    private final Cells cells = new Cells();
    private final List<Interest> movedObjects = new ArrayList<>();
    private final List<Viewpoint> movedViewpoints = new ArrayList<>();
    private double enter;
    private double leave;

    Grid(IntFunction<Viewpoint> viewpointAtSlot, InterestQueue toJudge) {
        this.viewpointAtSlot = viewpointAtSlot;
        this.toJudge = toJudge;
    }

    boolean hasRange() {
        return leave > 0;
    }

    /** Every point has to be renewed after this. */
    void setRange(double enter, double leave) {
        this.enter = enter;
        this.leave = leave;
    }

    void renew(Interest object) {
        object.renewed = true;
        moved(object);
    }

    void renew(Viewpoint viewpoint) {
        viewpoint.renewed = true;
        moved(viewpoint);
    }

    void moved(Interest object) {
        if (object.located && !object.moved) {
            object.moved = true;
            movedObjects.add(object);
        }
    }

    void moved(Viewpoint viewpoint) {
        if (viewpoint.located && !viewpoint.moved) {
            viewpoint.moved = true;
            movedViewpoints.add(viewpoint);
        }
    }

    void remove(Interest object) {
        object.located = false;
        object.near.clear();
        cells.remove(object);
    }

    void remove(Viewpoint viewpoint) {
        viewpoint.located = false;
        cells.remove(viewpoint);
    }

    boolean isSettled() {
        return movedObjects.isEmpty() && movedViewpoints.isEmpty();
    }

    /** Queues each pair that has come within range, or gone out of it, to be judged. */
    void review() {
        for (int i = 0; i < movedObjects.size(); i++) {
            review(movedObjects.get(i));
        }
        movedObjects.clear();
        for (int i = 0; i < movedViewpoints.size(); i++) {
            review(movedViewpoints.get(i));
        }
        movedViewpoints.clear();
    }

    double nearness(Interest object, Viewpoint viewpoint) {
        if (!object.located || !viewpoint.located) {
            return 1;
        }
        return 1
                + (CLOSEST_WEIGHT - 1)
                        * Math.max(0, 1 - Math.sqrt(squared(object.x - viewpoint.x, object.y - viewpoint.y)) / leave);
    }

    boolean isInRange(Interest object, Viewpoint viewpoint) {
        return object.located
                && viewpoint.located
                && squared(object.x - viewpoint.x, object.y - viewpoint.y) <= leave * leave;
    }

    private void review(Interest object) {
        object.moved = false;
        if (!object.located) {
            return;
        } else if (object.renewed) {
            // Their viewpoints may be filed by a range that no longer holds.
            for (int slot = object.near.nextSetBit(0); slot >= 0; slot = object.near.nextSetBit(slot + 1)) {
                measure(object, viewpointAtSlot.apply(slot));
            }
        }
        Cell from = object.cell;
        double fromX = object.filedX;
        double fromY = object.filedY;
        object.renewed |= from == null;
        Cell to = cells.file(object, leave * MARGIN);
        measureViewpoints(to, object, fromX, fromY);
        if (from != null && from != to) {
            measureViewpoints(from, object, fromX, fromY);
        }
        object.renewed = false;
    }

    private void measureViewpoints(Cell cell, Interest object, double fromX, double fromY) {
        for (int i = 0; i < cell.nearbyViewpoints.size(); i++) {
            Viewpoint viewpoint = cell.nearbyViewpoints.get(i);
            if (object.renewed || crosses(object, fromX, fromY, viewpoint.filedX, viewpoint.filedY)) {
                measure(object, viewpoint);
            }
        }
    }

    private void review(Viewpoint viewpoint) {
        viewpoint.moved = false;
        if (!viewpoint.located) {
            return;
        }
        Cell from = viewpoint.cell;
        double fromX = viewpoint.filedX;
        double fromY = viewpoint.filedY;
        viewpoint.renewed |= from == null;
        Cell to = cells.file(viewpoint, leave * MARGIN);
        for (int i = 0; i < Cells.AROUND; i++) {
            measureObjects(cells.around(to, i), viewpoint, fromX, fromY);
            measureObjects(from == null || from == to ? null : cells.around(from, i), viewpoint, fromX, fromY);
        }
        viewpoint.renewed = false;
        viewpoint.returning = false;
    }

    private void measureObjects(@Nullable Cell cell, Viewpoint viewpoint, double fromX, double fromY) {
        if (cell == null) {
            return;
        }
        for (int i = nextCrossing(cell, 0, viewpoint, fromX, fromY);
                i < cell.size();
                i = nextCrossing(cell, i + 1, viewpoint, fromX, fromY)) {
            measure(cell.object(i), viewpoint);
        }
    }

    /** The index of the next object that crosses a range, or the cell's size. With no call in it, this loop stays in registers. */
    private int nextCrossing(Cell cell, int start, Viewpoint viewpoint, double fromX, double fromY) {
        int size = cell.size();
        for (int i = start; i < size; i++) {
            if (viewpoint.renewed || crosses(viewpoint, fromX, fromY, cell.x(i), cell.y(i))) {
                return i;
            }
        }
        return size;
    }

    /** Whether a point's move has taken it across either range of another place. */
    private boolean crosses(GridPoint moved, double fromX, double fromY, double otherX, double otherY) {
        double before = squared(otherX - fromX, otherY - fromY);
        double now = squared(otherX - moved.x, otherY - moved.y);
        return !isOnOneSide(before, now, enter * enter) || !isOnOneSide(before, now, leave * leave);
    }

    /** A product, as the processor could predict neither of two comparisons. */
    private static boolean isOnOneSide(double before, double now, double border) {
        return (before - border) * (now - border) > 0;
    }

    private void measure(Interest object, Viewpoint viewpoint) {
        Viewer viewer = viewpoint.viewer;
        if (viewer == null) {
            return;
        }
        boolean was = object.near.get(viewer.slot);
        double range = was || viewpoint.returning ? leave : enter;
        if (was != (squared(object.x - viewpoint.x, object.y - viewpoint.y) <= range * range)) {
            object.near.flip(viewer.slot);
            toJudge.add(object, viewer);
        }
    }

    private static double squared(double dx, double dy) {
        return dx * dx + dy * dy;
    }
}
