package dev.scenewire.benchmarks.tick;

import dev.scenewire.Behaviour;

/** The actors as behaviours. {@link Bare} and {@link JmeTicks} have their twins. */
public final class Actors {
    private Actors() {}

    public static class Walker extends Behaviour implements Ticks.Actor {
        private float x;
        private float y;
        private float dx = 3;
        private float dy = 4;

        @Override
        protected void onUpdate(float dt) {
            x += dx * dt;
            y += dy * dt;
            if (Math.abs(x) > Ticks.EDGE) {
                dx = -dx;
                dy = -dy;
            }
        }

        @Override
        public long state() {
            return Float.floatToIntBits(x + y);
        }
    }

    public static class Spinner extends Behaviour implements Ticks.Actor {
        private double angle;

        @Override
        protected void onUpdate(float dt) {
            angle = angle > 360 ? 0 : angle + 90 * dt;
        }

        @Override
        public long state() {
            return Double.doubleToLongBits(angle);
        }
    }

    public static class Timer extends Behaviour implements Ticks.Actor {
        private float left;
        private int rings;

        @Override
        protected void onUpdate(float dt) {
            left -= dt;
            if (left < 0) {
                left = 2;
                rings++;
            }
        }

        @Override
        public long state() {
            return (long) rings + Float.floatToIntBits(left);
        }
    }
}
