package game;

import dev.scenewire.net.Sync;

public class Hero extends MainBehaviour {
    @Sync
    int health = 100;
}
