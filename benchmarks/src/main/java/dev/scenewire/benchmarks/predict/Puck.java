package dev.scenewire.benchmarks.predict;

import dev.scenewire.Behaviour;
import dev.scenewire.net.PlayerInput;
import dev.scenewire.net.Sync;

/** A predicted behaviour. {@link PlainPuck} is its twin. */
public class Puck extends Behaviour {
    @PlayerInput
    float thrustX, thrustY;
    @Sync(predict = true)
    float x, y, velocityX, velocityY;

    @Override
    protected void onSimulate(float dt) {
        velocityX = Script.accelerate(velocityX, thrustX, dt);
        velocityY = Script.accelerate(velocityY, thrustY, dt);
        x = Script.move(x, velocityX, dt);
        y = Script.move(y, velocityY, dt);
    }
}
