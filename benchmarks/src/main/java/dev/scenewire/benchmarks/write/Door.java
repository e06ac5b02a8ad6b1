package dev.scenewire.benchmarks.write;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;

/** Has one synced field with a hook. */
public class Door extends Behaviour {
    @Sync
    @Change
    boolean open;

    int swings;

    void onOpenChanged() {
        swings++;
    }
}
