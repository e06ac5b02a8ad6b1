package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.PlayerInput;
import dev.scenewire.net.Sync;

/** An ancestor with inputs and predicted fields of its own. */
public abstract class Axle extends Behaviour {
    @PlayerInput(precision = 0.25, validate = "limit")
    public double throttle;

    @Sync(predict = true)
    public double distance;

    @Override
    protected void onSimulate(float dt) {
        distance += throttle * dt;
    }

    double limit(double proposed) {
        return Math.min(proposed, 2);
    }
}
