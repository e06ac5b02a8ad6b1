package dev.scenewire.benchmarks.predict;

import java.nio.ByteBuffer;

/** A client's prediction by hand: a ring of states, and a ring of inputs for the first pucks, which it owns. */
final class HandPredictor {
    private static final int RING = 32;

    final PlainPuck[] pucks;
    private final int owned;
    private final float[] states;
    private final float[] inputs;
    private int present;
    private long corrections;

    HandPredictor(int count, int owned) {
        this.owned = owned;
        pucks = PlainPuck.many(count);
        states = new float[RING * count * PlainPuck.STATE_FLOATS];
        inputs = new float[RING * owned * 2];
    }

    /** Samples the inputs and runs a new step. */
    void step() {
        int at = ++present % RING * owned * 2;
        for (int i = 0; i < owned; i++) {
            inputs[at++] = pucks[i].thrustX;
            inputs[at++] = pucks[i].thrustY;
        }
        simulate(present);
    }

    /** Reads the host's state of a step and the inputs of others' pucks, and replays if the state differs. */
    void reconcile(ByteBuffer in) {
        int base = in.getInt();
        boolean wrong = false;
        int at = startOf(base);
        for (int i = 0; i < pucks.length; i++) {
            for (int field = 0; field < PlainPuck.STATE_FLOATS; field++, at++) {
                float truth = in.getFloat();
                wrong |= truth != states[at];
                states[at] = truth;
            }
            if (i >= owned) {
                pucks[i].readInput(in);
            }
        }
        if (wrong) {
            corrections++;
            replayFrom(base);
        }
    }

    long digest() {
        return PlainPuck.digest(pucks, corrections);
    }

    private void replayFrom(int base) {
        int start = startOf(base);
        for (int i = 0; i < pucks.length; i++) {
            pucks[i].load(states, start + i * PlainPuck.STATE_FLOATS);
        }
        for (int step = base + 1; step <= present; step++) {
            int at = step % RING * owned * 2;
            for (int i = 0; i < owned; i++) {
                pucks[i].thrustX = inputs[at++];
                pucks[i].thrustY = inputs[at++];
            }
            simulate(step);
        }
    }

    private void simulate(int step) {
        int at = startOf(step);
        for (PlainPuck puck : pucks) {
            puck.simulate(Script.DT);
            puck.save(states, at);
            at += PlainPuck.STATE_FLOATS;
        }
    }

    private int startOf(int step) {
        return step % RING * pucks.length * PlainPuck.STATE_FLOATS;
    }
}
