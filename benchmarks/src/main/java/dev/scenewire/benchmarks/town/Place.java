package dev.scenewire.benchmarks.town;

import java.io.Serializable;

/** A point on the map. */
public record Place(float x, float y) implements Serializable {
    public double distanceTo(Place other) {
        return Math.hypot(x - other.x, y - other.y);
    }
}
