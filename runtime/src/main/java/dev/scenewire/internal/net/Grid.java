package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.List;

/**
 * Works out who is near what. A square is as wide as the range, so all that can matter to a spot is in the nine squares
 * around it, and a review costs what moved and what is near that.
 */
final class Grid {
    /** So that rounding cannot put two spots that are just in range two squares apart. */
    private static final double MARGIN = 1.001;

    /** How much more the changes of an object weigh beside the eye than at the edge of the range. */
    private static final double CLOSEST_WEIGHT = 4;

    private final Viewers viewers;
    private final Pairs doubts;
    private final Cells<Interest> objects = new Cells<>();
    private final Cells<Eye> eyes = new Cells<>();
    private final List<Interest> movedObjects = new ArrayList<>();
    private final List<Eye> movedEyes = new ArrayList<>();
    private double enter;
    private double leave;

    Grid(Viewers viewers, Pairs doubts) {
        this.viewers = viewers;
        this.doubts = doubts;
    }

    boolean hasRange() {
        return leave > 0;
    }

    /** Every spot has to be moved after this. */
    void setRange(double enter, double leave) {
        this.enter = enter;
        this.leave = leave;
    }

    void moved(Interest object) {
        if (object.located && !object.moved) {
            object.moved = true;
            movedObjects.add(object);
        }
    }

    void moved(Eye eye) {
        if (eye.located && !eye.moved) {
            eye.moved = true;
            movedEyes.add(eye);
        }
    }

    void remove(Interest object) {
        object.located = false;
        object.near.clear();
        objects.remove(object);
    }

    void remove(Eye eye) {
        eye.located = false;
        eyes.remove(eye);
    }

    boolean isSettled() {
        return movedObjects.isEmpty() && movedEyes.isEmpty();
    }

    /** Adds a doubt for each pair that has come within range, or gone out of it. */
    void review() {
        for (int i = 0; i < movedObjects.size(); i++) {
            review(movedObjects.get(i));
        }
        movedObjects.clear();
        for (int i = 0; i < movedEyes.size(); i++) {
            review(movedEyes.get(i));
        }
        movedEyes.clear();
    }

    double nearness(Interest object, Seat seat) {
        Eye eye = seat.eye;
        if (!object.located || !eye.located) {
            return 1;
        }
        double dx = object.x - eye.x;
        double dy = object.y - eye.y;
        return 1 + (CLOSEST_WEIGHT - 1) * Math.max(0, 1 - Math.sqrt(dx * dx + dy * dy) / leave);
    }

    private void review(Interest object) {
        object.moved = false;
        if (!object.located) {
            return;
        }
        objects.file(object, leave * MARGIN);
        for (int slot = object.near.nextSetBit(0); slot >= 0; slot = object.near.nextSetBit(slot + 1)) {
            measure(object, viewers.at(slot).seat.eye);
        }
        for (int square = 0; square < 9; square++) {
            List<Eye> around = eyes.at(object.column + square % 3 - 1, object.row + square / 3 - 1);
            for (int i = 0; i < around.size(); i++) {
                // One that has moved looks around for itself.
                if (!around.get(i).moved) {
                    measure(object, around.get(i));
                }
            }
        }
    }

    private void review(Eye eye) {
        eye.moved = false;
        if (!eye.located) {
            return;
        }
        boolean filed = eye.index >= 0;
        int column = eye.column;
        int row = eye.row;
        eyes.file(eye, leave * MARGIN);
        lookAround(eye, eye.column, eye.row);
        if (filed && (column != eye.column || row != eye.row)) {
            lookAround(eye, column, row);
        }
        eye.returning = false;
    }

    private void lookAround(Eye eye, int column, int row) {
        for (int square = 0; square < 9; square++) {
            List<Interest> around = objects.at(column + square % 3 - 1, row + square / 3 - 1);
            for (int i = 0; i < around.size(); i++) {
                measure(around.get(i), eye);
            }
        }
    }

    private void measure(Interest object, Eye eye) {
        Guest guest = eye.seat.guest;
        if (guest == null) {
            return;
        }
        boolean was = object.near.get(guest.slot);
        double dx = object.x - eye.x;
        double dy = object.y - eye.y;
        double range = was || eye.returning ? leave : enter;
        if (was != (dx * dx + dy * dy <= range * range)) {
            object.near.flip(guest.slot);
            doubts.add(object, guest);
        }
    }
}
