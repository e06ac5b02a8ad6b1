package dev.scenewire.benchmarks.town;

import dev.scenewire.net.Sync;

/** Stands still, though the host could move it at any time. */
public class Crate extends Body {
    @Sync(unreliable = true, interpolate = true, precision = Streets.PRECISION)
    float x;

    @Sync(unreliable = true, interpolate = true, precision = Streets.PRECISION)
    float y;

    @Override
    public Place place() {
        return new Place(x, y);
    }

    @Override
    void moveTo(float newX, float newY) {
        x = newX;
        y = newY;
    }
}
