package dev.scenewire.benchmarks.predict;

import dev.scenewire.benchmarks.measure.Job;
import dev.scenewire.net.NetworkSettings;
import java.util.Objects;

/**
 * A whole tick of a client that is corrected: it reads the host's state, replays and runs one new step. Its ping is longer
 * than it may predict, so it stays at that limit and every replay is equally long.
 */
public final class SceneReplays implements Job.Prepared {
    private static final int DELAY_TICKS = 30;

    private final Rink rink = new Rink(
            NetworkSettings.defaults().withMaxPredictionSeconds((Script.REPLAYED_STEPS + 1) * Script.DT), DELAY_TICKS);
    private final Puck[] pucks;
    private int step;

    public SceneReplays(int count) {
        pucks = new Puck[count];
        for (int i = 0; i < count; i++) {
            pucks[i] = rink.host.spawnPuck(null, i == 0 ? rink.player : null, puck -> {});
            rink.host.world().network().setPredictedByAll(Objects.requireNonNull(pucks[i].object()), true);
        }
        rink.settle();
        while (step < Script.OPENING_STEPS + DELAY_TICKS) {
            prepare();
            run();
        }
    }

    @Override
    public void prepare() {
        Puck bot = pucks[Script.botOf(step, pucks.length)];
        bot.thrustX = Script.botThrust(step, pucks.length, 0);
        bot.thrustY = Script.botThrust(step, pucks.length, 1);
        step++;
        rink.tickHost();
    }

    @Override
    public void run() {
        rink.client.tick(Script.DT);
    }

    @Override
    public long result() {
        return rink.digest();
    }
}
