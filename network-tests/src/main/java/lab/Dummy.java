package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;

/** A target that the host swings to and fro. */
public class Dummy extends Behaviour {
    @Sync(interpolate = true, rewind = true)
    public float x;

    @Sync(rewind = true)
    public int stance;

    @Sync
    public Bullet incoming;

    public transient Bullet lastWhistle;
    public transient Runnable onFixed = () -> {};
    public transient float speed;
    public transient int stanceRate = 5;
    private transient double phase;

    @Override
    protected void onFixedUpdate(float dt) {
        onFixed.run();
        if (isHost() && speed != 0) {
            phase += speed * dt / 4;
            x = (float) (4 * Math.sin(phase));
            stance = (int) (phase * stanceRate);
        }
    }
}
