package dev.scenewire.benchmarks;

/** The same actors as a game without a framework has them: nothing but their own fields. */
final class HandWritten {
    private HandWritten() {}

    static class Scenery {
        float value;

        void update(float dt) {}
    }

    static final class Walker extends Scenery {
        float speed = 3;

        @Override
        void update(float dt) {
            value += speed * dt;
        }
    }

    static final class Spinner extends Scenery {
        @Override
        void update(float dt) {
            value = value > 360 ? 0 : value + 90 * dt;
        }
    }

    static final class Fader extends Scenery {
        @Override
        void update(float dt) {
            value += (1 - value) * dt;
        }
    }
}
