package dev.scenewire.benchmarks;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;

/** An object whose place is synced, beside two fields that rarely change. */
public class Mover extends Behaviour {
    @Sync
    float x;

    @Sync
    float y;

    @Sync
    int health = 100;

    @Sync
    String name = "mover";
}
