package dev.scenewire.benchmarks;

import dev.scenewire.Behaviour;

/** The behaviours that the benchmarks' scene makes. {@link HandWritten} has their twins. */
public final class Actors {
    private Actors() {}

    /** Never updates, so it stands for most of a world. */
    public static class Scenery extends Behaviour {
        float value;
    }

    /** Declares the callback again, so that a hand-written loop in this package may call it. */
    public abstract static class Updating extends Scenery {
        @Override
        protected abstract void onUpdate(float dt);
    }

    public static class Walker extends Updating {
        float speed = 3;

        @Override
        protected void onUpdate(float dt) {
            value += speed * dt;
        }
    }

    public static class Spinner extends Updating {
        @Override
        protected void onUpdate(float dt) {
            value = value > 360 ? 0 : value + 90 * dt;
        }
    }

    public static class Fader extends Updating {
        @Override
        protected void onUpdate(float dt) {
            value += (1 - value) * dt;
        }
    }
}
