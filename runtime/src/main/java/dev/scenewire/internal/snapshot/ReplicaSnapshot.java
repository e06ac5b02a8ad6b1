package dev.scenewire.internal.snapshot;

import dev.scenewire.internal.world.Replica;
import org.jspecify.annotations.Nullable;

/** Some of a replica's fields as they were at one fixed step. {@link StateCapture} fills it, and may fill it again. */
public final class ReplicaSnapshot {
    /** The step of one that has not been filled. */
    public static final long EMPTY = -1;

    final Replica replica;
    final long mask;

    // By slot: a primitive's exact bits, or else a value that the game cannot change.
    final long[] bits;
    final @Nullable Object[] values;

    long step = EMPTY;

    public ReplicaSnapshot(Replica replica, long mask) {
        this.replica = replica;
        this.mask = mask & replica.page.all;
        bits = new long[replica.page.fields.length];
        values = new Object[bits.length];
    }

    public long step() {
        return step;
    }
}
