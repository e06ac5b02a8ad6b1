package lab;

import dev.scenewire.Behaviour;
import dev.scenewire.Event;
import dev.scenewire.net.PlayerInput;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A player's figure, which uses each part of prediction. */
public class Duelist extends Behaviour {
    public static final float SPEED = 6;

    @PlayerInput
    public float moveX;

    @PlayerInput
    public float moveY;

    @PlayerInput
    public float aim;

    @PlayerInput(pulse = true)
    public boolean fire;

    @Sync(predict = true, interpolate = true, rewind = true)
    public float x;

    @Sync(predict = true, interpolate = true, rewind = true, precision = 0.01)
    public float y;

    @Sync(predict = true)
    @Change
    public int shots;

    @Sync(predict = true, ownerOnly = true)
    public int ammo = 1_000_000;

    /** Only the host writes it. */
    @Sync
    public int hits;

    public final Event<Integer> fired = new Event<>();

    /** What a test adds to a shot, and to each step. */
    public transient Runnable onShot = () -> {};

    public transient Runnable onStep = () -> {};

    public transient int liveSteps;
    public transient int replayedSteps;
    public transient int rollbacks;
    public transient int calls;
    public transient float drawnX;
    public final List<Integer> shotChanges = new ArrayList<>();

    @Override
    protected void onSimulate(float dt) {
        x += moveX * SPEED * dt;
        y += moveY * SPEED * dt;
        if (network().isReplaying()) {
            replayedSteps++;
        } else {
            liveSteps++;
        }
        if (fire && ammo > 0) {
            ammo--;
            shots++;
            fired.emit(shots);
            onShot.run();
        }
        onStep.run();
    }

    @Override
    protected void onRollback() {
        rollbacks++;
    }

    @Override
    protected void onPreRender() {
        drawnX = x;
    }

    /** Runs {@link #onShot} on the host, by a call and not by an input. */
    @Rpc.Host
    public void shoot(float at) {
        calls++;
        onCall.accept(at);
    }

    public transient Consumer<Float> onCall = at -> {};

    @Rpc.Broadcast
    public void cheer() {
        calls++;
    }

    void onShotsChanged(int before, int now) {
        shotChanges.add(now);
    }
}
