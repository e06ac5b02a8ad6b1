package dev.scenewire.benchmarks.save;

import dev.scenewire.Behaviour;
import dev.scenewire.Saved;
import dev.scenewire.net.Sync;
import org.jspecify.annotations.Nullable;

/** One object of the saved world. */
public class Settler extends Behaviour {
    @Sync
    float x;

    @Sync
    float y;

    @Sync
    int health;

    @Sync
    String name = "";

    @Saved
    long gold;

    @Saved
    Trade trade = Trade.FARMER;

    @Saved
    @Nullable
    Settler rival;
}
