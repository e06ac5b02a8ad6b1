package dev.scenewire.benchmarks.session;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.net.Sync;
import java.util.List;
import java.util.Objects;

/** A thing in a level. As its level starts, the host turns it away from what the scene says. */
public class Prop extends Behaviour {
    @Sync
    float angle;

    @Sync
    int health = 100;

    @Override
    protected void onStart() {
        if (isHost()) {
            angle = Objects.requireNonNull(object()).name().charAt(0);
        }
    }

    /** Of all the props below these objects. */
    static long digest(List<SceneObject> objects) {
        long digest = 0;
        for (SceneObject object : objects) {
            Prop prop = object.get(Prop.class);
            digest = 31 * digest + (prop == null ? digest(object.children()) : (long) prop.angle + prop.health);
        }
        return digest;
    }
}
