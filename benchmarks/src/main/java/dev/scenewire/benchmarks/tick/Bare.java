package dev.scenewire.benchmarks.tick;

import com.artemis.Component;

/** An actor with nothing but its own fields. The two libraries' component types add none, so it serves them too. */
public abstract class Bare extends Component implements com.badlogic.ashley.core.Component, Ticks.Actor {
    static Bare ofKind(int kind) {
        return kind == Ticks.WALKER ? new Walker() : kind == Ticks.SPINNER ? new Spinner() : new Timer();
    }

    abstract void update(float dt);

    public static final class Walker extends Bare {
        private float x;
        private float y;
        private float dx = 3;
        private float dy = 4;

        @Override
        void update(float dt) {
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

    public static final class Spinner extends Bare {
        private double angle;

        @Override
        void update(float dt) {
            angle = angle > 360 ? 0 : angle + 90 * dt;
        }

        @Override
        public long state() {
            return Double.doubleToLongBits(angle);
        }
    }

    public static final class Timer extends Bare {
        private float left;
        private int rings;

        @Override
        void update(float dt) {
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

    /** The tag by which a system knows an active entity. */
    public static final class Active extends Component implements com.badlogic.ashley.core.Component {}
}
