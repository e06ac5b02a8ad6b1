package game;

import dev.scenewire.Serialized;

public class Bell extends TownBehaviour {
    @Serialized
    private int rings;

    @Override
    protected void onUpdate(float dt) {
        rings++;
    }

    int rings() {
        return rings;
    }
}
