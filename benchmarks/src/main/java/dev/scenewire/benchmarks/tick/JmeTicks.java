package dev.scenewire.benchmarks.tick;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.control.AbstractControl;

/** A node for each actor. An idle one has its control taken off, since the engine would still visit a disabled one. */
public final class JmeTicks extends Ticks {
    private final Node root = new Node();

    public JmeTicks(int size) {
        for (int i = 0; i < size; i++) {
            Control actor = switch (kindOf(i)) {
                case WALKER -> new Walker();
                case SPINNER -> new Spinner();
                default -> new Timer();
            };
            actors.add(actor);
            Node node = new Node();
            if (isActive(i)) {
                node.addControl(actor);
            }
            root.attachChild(node);
        }
    }

    @Override
    public void run() {
        root.updateLogicalState(DT);
    }

    private abstract static class Control extends AbstractControl implements Actor {
        @Override
        protected void controlRender(RenderManager manager, ViewPort view) {}
    }

    private static final class Walker extends Control {
        private float x;
        private float y;
        private float dx = 3;
        private float dy = 4;

        @Override
        protected void controlUpdate(float dt) {
            x += dx * dt;
            y += dy * dt;
            if (Math.abs(x) > EDGE) {
                dx = -dx;
                dy = -dy;
            }
        }

        @Override
        public long state() {
            return Float.floatToIntBits(x + y);
        }
    }

    private static final class Spinner extends Control {
        private double angle;

        @Override
        protected void controlUpdate(float dt) {
            angle = angle > 360 ? 0 : angle + 90 * dt;
        }

        @Override
        public long state() {
            return Double.doubleToLongBits(angle);
        }
    }

    private static final class Timer extends Control {
        private float left;
        private int rings;

        @Override
        protected void controlUpdate(float dt) {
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
