package dev.scenewire.internal.interest;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Works out who is near what. A cell is as wide as the range, so all that can matter to a point is in the nine cells
 * around it, and a review costs what moved and what is near that.
 */
final class Grid {
    /** How much more the changes of an object weigh beside the viewpoint than at the edge of the range. */
    private static final double CLOSEST_WEIGHT = 4;

    private final IntFunction<Viewpoint> viewpointAtSlot;
    private final InterestQueue toJudge;
    private final Cells<Interest> objects = new Cells<>();
    private final Cells<Viewpoint> viewpoints = new Cells<>();
    private final RangeCrossings<Interest, Viewpoint> ofObjects =
            new RangeCrossings<>(objects, viewpoints, this::measure);
    private final RangeCrossings<Viewpoint, Interest> ofViewpoints =
            new RangeCrossings<>(viewpoints, objects, (viewpoint, object) -> measure(object, viewpoint));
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
        ofObjects.setRange(enter, leave);
        ofViewpoints.setRange(enter, leave);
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
        objects.remove(object);
    }

    void remove(Viewpoint viewpoint) {
        viewpoint.located = false;
        viewpoints.remove(viewpoint);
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
        return 1 + (CLOSEST_WEIGHT - 1) * Math.max(0, 1 - Math.sqrt(squaredDistance(object, viewpoint)) / leave);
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
        ofObjects.refile(object);
    }

    private void review(Viewpoint viewpoint) {
        viewpoint.moved = false;
        if (viewpoint.located) {
            ofViewpoints.refile(viewpoint);
            viewpoint.returning = false;
        }
    }

    private void measure(Interest object, Viewpoint viewpoint) {
        Viewer viewer = viewpoint.viewer;
        if (viewer == null) {
            return;
        }
        boolean was = object.near.get(viewer.slot);
        double range = was || viewpoint.returning ? leave : enter;
        if (was != (squaredDistance(object, viewpoint) <= range * range)) {
            object.near.flip(viewer.slot);
            toJudge.add(object, viewer);
        }
    }

    private static double squaredDistance(GridPoint one, GridPoint other) {
        return RangeCrossings.squared(one.x - other.x, one.y - other.y);
    }
}
