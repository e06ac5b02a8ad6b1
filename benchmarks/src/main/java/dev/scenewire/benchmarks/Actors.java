package dev.scenewire.benchmarks;

import dev.scenewire.Behaviour;

/** The behaviours that the benchmarks' scene makes. {@link HandWritten} has their twins. */
public final class Actors {
    private Actors() {}

    /** Never updates, so it stands for most of a world. */
    public static class Scenery extends Behaviour {
        float value;
    }

    public static class Walker extends Scenery {
        float speed = 3;

        @Override
        protected void onUpdate(float dt) {
            value += speed * dt;
        }
    }

    public static class Spinner extends Scenery {
        @Override
        protected void onUpdate(float dt) {
            value = value > 360 ? 0 : value + 90 * dt;
        }
    }

    public static class Fader extends Scenery {
        @Override
        protected void onUpdate(float dt) {
            value += (1 - value) * dt;
        }
    }
}
