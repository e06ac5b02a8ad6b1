package lab;

import dev.scenewire.net.Angle;
import dev.scenewire.net.From;
import dev.scenewire.net.Rpc;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;
import java.util.ArrayList;
import java.util.List;

/** Has one of each kind of unreliable and interpolated field and call. */
public class Runner extends LabBehaviour {
    @Sync(unreliable = true, interpolate = true)
    float x;

    @Sync(from = From.OWNER, unreliable = true, interpolate = true)
    float stride;

    @Sync(interpolate = true, angle = Angle.DEGREES)
    float heading;

    @Sync(interpolate = true, angle = Angle.RADIANS)
    double tilt;

    @Sync(interpolate = true, unreliable = true, precision = 0.125)
    Point at;

    @Sync(from = From.OWNER, interpolate = true, query = true)
    Vector gaze = new Vector();

    @Sync(unreliable = true)
    @Change
    int ammo;

    @Sync(unreliable = true)
    String banner = "";

    @Sync(unreliable = true, ownerOnly = true)
    int radar;

    @Sync(from = From.OWNER, unreliable = true, validate = "checkGear")
    @Change
    int gear;

    /** What the host adds to x each second, and the owner to its stride. */
    float speed;

    float pace;
    int updates;
    Runnable onStepping = () -> {};
    Runnable onRendering = () -> {};

    /** Each value of ammo and gear, and each call's number, as this peer came to know them. */
    final List<Integer> heard = new ArrayList<>();

    @Rpc.Broadcast(unreliable = true)
    void spark(int number, Hero near, String padding) {
        heard.add(number);
    }

    @Rpc.Host(unreliable = true)
    void steer(int number) {
        heard.add(number);
    }

    @Rpc.Host
    void passOn() {
        network().give(object(), null);
    }

    int checkGear(int proposed) {
        return Math.max(0, proposed);
    }

    void onAmmoChanged() {
        heard.add(ammo);
    }

    void onGearChanged() {
        heard.add(gear);
    }

    @Override
    protected void onUpdate(float dt) {
        updates++;
        if (speed != 0) {
            x += speed * dt;
        }
        if (pace != 0) {
            stride += pace * dt;
        }
    }

    @Override
    protected void onFixedUpdate(float dt) {
        onStepping.run();
    }

    @Override
    protected void onPreRender() {
        onRendering.run();
    }
}
