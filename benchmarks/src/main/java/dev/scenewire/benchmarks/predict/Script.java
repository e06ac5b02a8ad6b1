package dev.scenewire.benchmarks.predict;

import dev.scenewire.benchmarks.measure.Dice;

/** The rules and the inputs that all contenders share. Everything is at rest until the first input. */
final class Script {
    static final int RATE = 60;
    static final float DT = 1f / RATE;
    static final int REPLAYED_STEPS = 20;

    /** How many steps have been run when a replay or a rewind is first measured. */
    static final int OPENING_STEPS = 64;

    private static final float DRAG = 0.98f;
    private static final float EDGE = 50;

    private Script() {}

    static float accelerate(float velocity, float thrust, float dt) {
        return velocity * DRAG + thrust * dt;
    }

    /** What leaves the rink on one side comes back on the other. */
    static float move(float place, float velocity, float dt) {
        float next = place + velocity * dt;
        return Math.abs(next) > EDGE ? -place : next;
    }

    /** Never 0, so that no velocity decays into the slow subnormal floats, and never the same for two numbers in a row. */
    static float thrust(int number, int axis) {
        return (1 + Dice.roll(number, axis, 8)) * (number % 2 == 0 ? 1 : -1);
    }

    /** The one bot that changes its mind in a step. The first puck is the client's. */
    static int botOf(int step, int pucks) {
        return 1 + step % (pucks - 1);
    }

    /** A bot's thrust differs from its last, so every step of the host's brings a correction. */
    static float botThrust(int step, int pucks, int axis) {
        return thrust(step / (pucks - 1) + 7 * botOf(step, pucks), axis);
    }

    /** Where all targets are after a step. They run side by side. */
    static float targetX(int step) {
        return step % 4096;
    }

    /** A shot that hits every target of some lanes, unless they are read at their present place or over half a second back. */
    static boolean hits(float x, float y, int step) {
        float behind = targetX(step) - x;
        return behind >= 1 && behind <= RATE / 2f && ((int) y & 3) == (step & 3);
    }

    static float targetY(int target, int step) {
        return target + step % 2 * 0.5f;
    }

    static long digest(long soFar, float x, float y, float velocityX, float velocityY) {
        return 31 * soFar + Float.floatToIntBits(x - 2 * y) + 7L * Float.floatToIntBits(velocityX - 2 * velocityY);
    }
}
