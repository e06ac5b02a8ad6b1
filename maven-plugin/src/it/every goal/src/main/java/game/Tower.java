package game;

import dev.scenewire.WirePool;

public class Tower {
    @WirePool
    private Bell bell;

    @WirePool
    private Runnable spare;

    int rings() {
        return bell.rings();
    }
}
