package lab;

import dev.scenewire.SceneObject;
import dev.scenewire.net.PlayerInput;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;

/** Has inputs and predicted fields of every other kind. */
public class Cart extends Axle {
    /** A pulse that is no flag. */
    public enum Order {
        NONE,
        LOAD,
        DUMP
    }

    /** A value that is interpolated part by part. */
    public record Spot(float x, float y) {}

    @PlayerInput(pulse = true)
    public Order order = Order.NONE;

    @PlayerInput
    Vector steering = new Vector();

    @PlayerInput
    public SceneObject target;

    @PlayerInput
    public byte gear = 1;

    @Sync(predict = true, interpolate = true, rewind = true, precision = 0.1)
    public Spot spot = new Spot(0, 0);

    @Sync(predict = true)
    @Change
    Vector drift = new Vector();

    @Sync(predict = true)
    public String cargo = "";

    @Sync(predict = true)
    public SceneObject locked;

    public transient int driftChanges;
    public transient Spot drawn;

    @Override
    protected void onSimulate(float dt) {
        super.onSimulate(dt);
        // The fuzzers send nulls.
        if (steering != null && spot != null && drift != null) {
            spot = new Spot(spot.x() + gear * steering.x * dt, spot.y() + steering.y * dt);
            drift.x += steering.x * dt;
        }
        if (target != null) {
            locked = target;
        }
        if (order != Order.NONE) {
            cargo = order == Order.LOAD ? cargo + "o" : "";
        }
    }

    @Override
    protected void onPreRender() {
        drawn = spot;
    }

    void onDriftChanged() {
        driftChanges++;
    }
}
