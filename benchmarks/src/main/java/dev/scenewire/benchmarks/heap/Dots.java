package dev.scenewire.benchmarks.heap;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;

/** One small behaviour in three forms. Each has four floats of its own, which are 16 bytes. */
public final class Dots {
    private Dots() {}

    public static class Local extends Behaviour {
        float x;
        float y;
        float dx = 3;
        float dy = 4;

        @Override
        protected void onUpdate(float dt) {
            x += dx * dt;
            y += dy * dt;
        }
    }

    public static class Shared extends Behaviour {
        @Sync
        float x;

        @Sync
        float y;

        float dx = 3;
        float dy = 4;

        @Override
        protected void onUpdate(float dt) {
            if (isHost()) {
                x += dx * dt;
                y += dy * dt;
            }
        }
    }

    static final class Plain {
        float x;
        float y;
        float dx = 3;
        float dy = 4;

        void update(float dt) {
            x += dx * dt;
            y += dy * dt;
        }
    }
}
