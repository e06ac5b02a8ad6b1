package dev.scenewire.benchmarks.predict;

import dev.scenewire.benchmarks.measure.Job;
import java.util.stream.Stream;

/** {@link SceneRewinds} by hand: moves the targets to between two recorded steps, shoots, and moves them back. */
public final class HandRewinds implements Job.Prepared {
    private static final int RING = 32;
    private static final int STEPS_BACK = 8;

    private static final class PlainTarget {
        float x, y;
    }

    private final PlainTarget[] targets;
    private final float[] history;
    private int step;
    private long hits;

    public HandRewinds(int count) {
        targets = Stream.generate(PlainTarget::new).limit(count).toArray(PlainTarget[]::new);
        history = new float[RING * count * 2];
        while (step < Script.OPENING_STEPS) {
            prepare();
        }
    }

    @Override
    public void prepare() {
        int at = startOf(++step);
        for (int i = 0; i < targets.length; i++) {
            targets[i].x = Script.targetX(step);
            targets[i].y = Script.targetY(i, step);
            history[at++] = targets[i].x;
            history[at++] = targets[i].y;
        }
    }

    @Override
    public void run() {
        int from = startOf(step - STEPS_BACK);
        int to = startOf(step - STEPS_BACK + 1);
        float share = step % 8 / 8f;
        for (PlainTarget target : targets) {
            target.x = history[from] + share * (history[to] - history[from]);
            target.y = history[from + 1] + share * (history[to + 1] - history[from + 1]);
            from += 2;
            to += 2;
        }
        for (PlainTarget target : targets) {
            hits += Script.hits(target.x, target.y, step) ? 1 : 0;
        }
        int at = startOf(step);
        for (PlainTarget target : targets) {
            target.x = history[at++];
            target.y = history[at++];
        }
    }

    @Override
    public long result() {
        return hits;
    }

    private int startOf(int recorded) {
        return recorded % RING * targets.length * 2;
    }
}
