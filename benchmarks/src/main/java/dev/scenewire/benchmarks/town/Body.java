package dev.scenewire.benchmarks.town;

import dev.scenewire.SceneObject;
import dev.scenewire.benchmarks.TownBehaviour;
import dev.scenewire.net.Sync;
import java.util.Objects;

/** Anything that has a place on the map. */
public abstract class Body extends TownBehaviour {
    /** Names it on every peer. */
    @Sync
    int number;

    public int number() {
        return number;
    }

    public abstract Place place();

    abstract void moveTo(float newX, float newY);

    final SceneObject self() {
        return Objects.requireNonNull(object());
    }
}
