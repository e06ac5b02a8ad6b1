package dev.scenewire.benchmarks.predict;

import dev.scenewire.benchmarks.measure.Job;
import dev.scenewire.net.NetworkSettings;

/** One {@code asSeenBy} with a shot at every target. The ticks that record the past are weighed, and not timed. */
public final class SceneRewinds implements Job.Prepared {
    private static final int DELAY_TICKS = 6;

    private final Rink rink = new Rink(NetworkSettings.defaults(), DELAY_TICKS);
    private final Runnable shot = this::shoot;
    private final Target[] targets;
    private int step;
    private long hits;

    public SceneRewinds(int count) {
        targets = new Target[count];
        for (int i = 0; i < count; i++) {
            targets[i] = rink.host.spawnTarget(null, null, target -> {});
        }
        rink.settle();
        while (step < Script.OPENING_STEPS) {
            prepare();
        }
    }

    @Override
    public void prepare() {
        step++;
        for (int i = 0; i < targets.length; i++) {
            targets[i].x = Script.targetX(step);
            targets[i].y = Script.targetY(i, step);
        }
        rink.tick();
    }

    @Override
    public void run() {
        rink.host.world().network().asSeenBy(rink.player, shot);
    }

    @Override
    public long result() {
        return hits;
    }

    private void shoot() {
        for (Target target : targets) {
            hits += Script.hits(target.x, target.y, step) ? 1 : 0;
        }
    }
}
