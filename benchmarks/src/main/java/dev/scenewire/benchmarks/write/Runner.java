package dev.scenewire.benchmarks.write;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;
import dev.scenewire.wrap.Change;

/** Has synced fields, one of them with a hook. */
public class Runner extends Behaviour {
    @Sync
    float x;

    @Sync
    float y;

    @Sync
    @Change
    int health;

    long lost;

    void onHealthChanged(int before, int now) {
        lost += before - now;
    }
}
