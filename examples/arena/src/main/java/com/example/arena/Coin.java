package com.example.arena;

import dev.scenewire.Serialized;
import dev.scenewire.WirePool;
import dev.scenewire.net.Sync;

/** Lies on the field until a bot takes it or its time is up. */
public class Coin extends ArenaBehaviour {
    @Serialized
    private int value;

    // A factory's product gets a fresh timer, which is destroyed with it.
    @WirePool
    private Timer lifetime;

    @OnField
    @Sync
    private Point position = new Point(0, 0);

    @Override
    protected void onStart() {
        if (isHost()) {
            lifetime.subscribe(this, Timer.RANG, () -> root().field().remove(this));
        }
        // A restored coin has only what was left of its time.
        if (isHost() && !root().world().wasRestored()) {
            lifetime.restart();
        }
    }

    int value() {
        return value;
    }

    Point position() {
        return position;
    }

    void moveTo(Point position) {
        this.position = position;
    }
}
