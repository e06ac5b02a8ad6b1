package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.PlayerInput;
import dev.scenewire.net.Sync;

/** Is predicted, and has no rewind field. */
public class Walker extends Behaviour {
    @PlayerInput
    int speed;

    @Sync(predict = true, interpolate = true)
    float distance;

    @Override
    protected void onSimulate(float dt) {
        distance += speed * dt;
    }
}
