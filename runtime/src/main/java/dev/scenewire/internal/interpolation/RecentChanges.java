package dev.scenewire.internal.interpolation;

/** The unreliable fields of one replica that changed in this network tick, and in each of the three before it. */
public final class RecentChanges {
    private long now;
    private long oneAgo;
    private long twoAgo;
    private long threeAgo;

    /** Those whose newest value has not been sent reliably ahead of a call. */
    private long notInStream;

    public void add(long mask) {
        now |= mask;
        notInStream |= mask;
    }

    public long all() {
        return now | oneAgo | twoAgo | threeAgo;
    }

    public boolean anyInThisTick() {
        return now != 0;
    }

    /** Moves on by a tick, and returns the fields that have now been quiet for three. */
    public long age() {
        long oldest = threeAgo;
        threeAgo = twoAgo;
        twoAgo = oneAgo;
        oneAgo = now;
        now = 0;
        return oldest & ~all();
    }

    public long takeNotInStream() {
        long taken = notInStream & all();
        notInStream = 0;
        return taken;
    }
}
