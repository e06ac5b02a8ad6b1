package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;

/** What a duelist spawns while it is simulated. */
public class Rocket extends Behaviour {
    public static final float SPEED = 12;

    @Sync(predict = true, interpolate = true)
    public float x;

    @Sync(predict = true)
    public int fuel = 60;

    @Sync
    public int serial;

    public transient int starts;
    public transient int spawns;

    @Override
    protected void onStart() {
        starts++;
    }

    @Override
    protected void onSpawned() {
        spawns++;
    }

    @Override
    protected void onSimulate(float dt) {
        x += SPEED * dt;
        if (--fuel == 0) {
            destroy();
        }
    }
}
