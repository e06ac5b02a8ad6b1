package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;
import java.util.ArrayList;
import java.util.List;

/** Flies for a few steps on the host, and is only interpolated elsewhere. */
public class Bullet extends Behaviour {
    public static final float SPEED = 60;

    @Sync(interpolate = true)
    public float x;

    @Sync
    @Change
    public int colour;

    public transient int steps = 6;
    public final List<String> heard = new ArrayList<>();

    @Override
    protected void onStart() {
        heard.add("start");
    }

    @Override
    protected void onSpawned() {
        heard.add("spawned");
    }

    @Override
    protected void onFixedUpdate(float dt) {
        if (isHost() && steps > 0) {
            x += SPEED * dt;
            if (--steps == 0) {
                destroy();
            }
        }
    }

    @Override
    protected void onDestroy() {
        heard.add("destroyed");
    }

    @Rpc.Broadcast
    public void whistle() {
        heard.add("whistle");
        ((DuelRoot) root()).dummy().lastWhistle = this;
    }

    void onColourChanged(int before, int now) {
        heard.add("colour " + now);
    }
}
