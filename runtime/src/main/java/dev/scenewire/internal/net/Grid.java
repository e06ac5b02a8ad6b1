package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.List;

/**
 * Works out who is near what. A square is as wide as the range, so all that can matter to a spot is in the nine squares
 * around it, and a review costs what moved and what is near that.
 */
final class Grid {
    /** How much more the changes of an object weigh beside the eye than at the edge of the range. */
    private static final double CLOSEST_WEIGHT = 4;

    private final Viewers viewers;
    private final Pairs doubts;
    private final Cells<Interest> objects = new Cells<>();
    private final Cells<Eye> eyes = new Cells<>();
    private final Crossings<Interest, Eye> ofObjects = new Crossings<>(objects, eyes, this::measure);
    private final Crossings<Eye, Interest> ofEyes =
            new Crossings<>(eyes, objects, (eye, object) -> measure(object, eye));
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

    /** Every spot has to be renewed after this. */
    void setRange(double enter, double leave) {
        this.enter = enter;
        this.leave = leave;
        ofObjects.setRange(enter, leave);
        ofEyes.setRange(enter, leave);
    }

    void renew(Interest object) {
        object.renewed = true;
        moved(object);
    }

    void renew(Eye eye) {
        eye.renewed = true;
        moved(eye);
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
        return 1 + (CLOSEST_WEIGHT - 1) * Math.max(0, 1 - Math.sqrt(squaredDistance(object, eye)) / leave);
    }

    private void review(Interest object) {
        object.moved = false;
        if (!object.located) {
            return;
        } else if (object.renewed) {
            // Their eyes may be filed by a range that no longer holds.
            for (int slot = object.near.nextSetBit(0); slot >= 0; slot = object.near.nextSetBit(slot + 1)) {
                measure(object, viewers.at(slot).seat.eye);
            }
        }
        ofObjects.refile(object);
    }

    private void review(Eye eye) {
        eye.moved = false;
        if (eye.located) {
            ofEyes.refile(eye);
            eye.returning = false;
        }
    }

    private void measure(Interest object, Eye eye) {
        Guest guest = eye.seat.guest;
        if (guest == null) {
            return;
        }
        boolean was = object.near.get(guest.slot);
        double range = was || eye.returning ? leave : enter;
        if (was != (squaredDistance(object, eye) <= range * range)) {
            object.near.flip(guest.slot);
            doubts.add(object, guest);
        }
    }

    private static double squaredDistance(Spot one, Spot other) {
        return Crossings.squared(one.x - other.x, one.y - other.y);
    }
}
