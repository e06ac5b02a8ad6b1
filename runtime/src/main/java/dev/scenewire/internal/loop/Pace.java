package dev.scenewire.internal.loop;

import dev.scenewire.World;
import dev.scenewire.internal.peer.Peer;

/** Keeps one world at one fixed step a tick, in real time. */
public final class Pace {
    private static final long SECOND = 1_000_000_000;

    private final World world;
    private final float step;
    private final long period;
    private long due;

    /** The first tick is due at once. */
    public Pace(World world, long now) {
        this.world = world;
        step = 1f / world.settings().fixedRate();
        period = SECOND / world.settings().fixedRate();
        due = now;
    }

    /** How long until the next tick is due. It is negative where that tick is late. */
    public long untilDue(long now) {
        return due - now;
    }

    public void tick(long now) {
        // After a stall, catch up no further than one tick would.
        long dropped = Math.max(0, now - due - period * world.settings().maxFixedSteps());
        due += period + dropped;
        ((Peer) world.network()).skip((double) dropped / SECOND);
        world.tick(step);
    }
}
