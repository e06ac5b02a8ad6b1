package dev.scenewire.benchmarks.town.kryonet;

import dev.scenewire.benchmarks.town.Place;
import dev.scenewire.benchmarks.town.Streets;

/** Anything that has a place on the map. */
final class Thing {
    static final int CRATE = 0;
    static final int CRITTER = 1;
    static final int AVATAR = 2;

    final int number;
    final int kind;
    float x;
    float y;
    float heading;

    /** The host's tick in which it last moved. */
    int movedAt;

    /** The index of its square, or -1. */
    int square = -1;

    Thing(int number, int kind) {
        this.number = number;
        this.kind = kind;
    }

    void walk(Streets streets, float margin) {
        heading = streets.steer(x, y, heading, margin);
        x += Streets.stepX(heading);
        y += Streets.stepY(heading);
    }

    boolean isWithin(double range, Thing other) {
        double dx = (double) x - other.x;
        double dy = (double) y - other.y;
        return dx * dx + dy * dy <= range * range;
    }

    Place place() {
        return new Place(x, y);
    }
}
