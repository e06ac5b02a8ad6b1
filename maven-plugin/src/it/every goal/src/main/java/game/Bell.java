package game;

import dev.scenewire.Serialized;

public class Bell extends TownBehaviour {
    @Serialized
    private int rings;

    private float swing;

    @Override
    protected void onUpdate(float dt) {
        rings++;
    }

    @Override
    protected void onSimulate(float dt) {
        swing += dt;
    }

    int rings() {
        return rings;
    }
}
