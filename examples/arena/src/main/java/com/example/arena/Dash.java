package com.example.arena;

import dev.scenewire.Behaviour;
import dev.scenewire.Serialized;
import dev.scenewire.WirePool;

/** A burst of speed, then a wait. It is pooled and holds two pooled timers, so three bots make six of those. */
public class Dash extends Behaviour {
    @Serialized
    private float boost;

    @WirePool
    private Timer burst;

    @WirePool
    private Timer cooldown;

    @Override
    protected void onStart() {
        burst.subscribe(this, Timer.RANG, cooldown::restart);
    }

    /** Dashes if it can, and returns the factor on its holder's speed. */
    float use() {
        if (!burst.isRunning() && !cooldown.isRunning()) {
            burst.restart();
        }
        return burst.isRunning() ? boost : 1;
    }
}
