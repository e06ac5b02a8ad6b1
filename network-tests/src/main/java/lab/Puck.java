package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.PlayerInput;
import dev.scenewire.net.Sync;

/** Slides by itself, for all clients to predict. */
public class Puck extends Behaviour {
    @PlayerInput
    public float wind;

    @Sync(predict = true, interpolate = true)
    public float x;

    public transient int steps;

    @Override
    protected void onSimulate(float dt) {
        x += wind * dt;
        steps++;
    }
}
