package game;

import dev.scenewire.Serialized;
import dev.scenewire.net.PlayerInput;
import dev.scenewire.net.Sync;

/** One player's figure. Its owner sends only a direction and the host decides where it is, so nobody can teleport. */
public class Hero extends MainBehaviour {
    @Serialized
    private float speed, maxX, maxY;

    /** The direction to walk in. The owner writes it at any time. */
    @PlayerInput
    public float moveX, moveY;

    @Sync(predict = true, interpolate = true)
    public float x, y;

    /** Where to draw it. */
    public float shownX, shownY;

    /** Runs on the host, and also on the owner, who therefore moves without waiting for the host. */
    @Override
    protected void onSimulate(float dt) {
        // A client can send a direction of any length, so a long one must be no faster.
        float length = (float) Math.max(1, Math.sqrt(moveX * moveX + moveY * moveY));
        x = Math.max(-maxX, Math.min(x + moveX / length * speed * dt, maxX));
        y = Math.max(-maxY, Math.min(y + moveY / length * speed * dt, maxY));
    }

    @Override
    protected void onStart() {
        root().lobby().heroes.add(this);
    }

    @Override
    protected void onPreRender() {
        // Only here are the fields blended between steps.
        shownX = x;
        shownY = y;
    }

    @Override
    protected void onDestroy() {
        root().lobby().heroes.remove(this);
    }
}
