package ball;

import java.util.Objects;

/** Every client predicts it. As an object of the scene it is simulated before the pushers, so it steps the physics. */
public class Ball extends Disc {
    private static final double LEAST_SPEED = 0.05;

    @Override
    protected void onStart() {
        super.onStart();
        body.setLinearDamping(1.5);
        if (isHost()) {
            network().setPredictedByAll(Objects.requireNonNull(object()), true);
        }
    }

    @Override
    protected void onSimulate(float dt) {
        root().pitch().physics.step(1, dt);
        if (body.getLinearVelocity().getMagnitude() < LEAST_SPEED) {
            body.setLinearVelocity(0, 0);
        }
        readBody();
    }
}
