package ball;

import dev.scenewire.net.PlayerInput;

/** A player's disc. Every client predicts it too, since the ball's path depends on it. */
public class Pusher extends Disc {
    static final double SPEED = 3;

    @PlayerInput
    float moveX, moveY;

    @Override
    protected void onSimulate(float dt) {
        body.setLinearVelocity(moveX * SPEED, moveY * SPEED);
        readBody();
    }
}
