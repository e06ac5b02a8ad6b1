package dev.scenewire.benchmarks.predict;

import dev.scenewire.benchmarks.measure.Job;
import dev.scenewire.net.NetworkSettings;

/** New inputs for the client's own pucks, and a whole tick of the host and of the client, which predicts rightly. */
public final class SceneSteps implements Job {
    private final Rink rink = new Rink(NetworkSettings.defaults(), 0);
    private final Puck[] owned;
    private int step;

    public SceneSteps(int count) {
        for (int i = 0; i < count; i++) {
            rink.host.spawnPuck(null, rink.player, puck -> {});
        }
        rink.settle();
        owned = rink.clientsPucks();
    }

    @Override
    public void run() {
        for (int i = 0; i < owned.length; i++) {
            owned[i].thrustX = Script.thrust(step + i, 0);
            owned[i].thrustY = Script.thrust(step + i, 1);
        }
        step++;
        rink.tick();
    }

    @Override
    public long result() {
        return rink.digest();
    }
}
