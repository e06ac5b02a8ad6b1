package lamps;

import dev.scenewire.Behaviour;
import dev.scenewire.Serialized;

public class Lamp extends Behaviour {
    @Percent
    public int brightness;

    @Serialized
    private int watts;

    @Override
    protected void onUpdate(float dt) {
        System.out.println("shining at " + watts + " watts");
    }
}
