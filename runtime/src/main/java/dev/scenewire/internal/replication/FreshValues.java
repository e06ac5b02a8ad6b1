package dev.scenewire.internal.replication;

import dev.scenewire.internal.connection.Connection;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.net.NetworkStats;

/** Tells the values that are to be stored from those that a newer one has overtaken. */
public final class FreshValues {
    private FreshValues() {}

    /** Returns those of the fields being read whose values are the newest. They count as the newest from then on. */
    public static long of(Replica replica, long mask, Connection connection) {
        long reliable = mask & ~replica.page.unreliable;
        if (reliable != 0) {
            connection.requireMayTravel(replica.page.first(reliable).name, false);
        }
        long fresh =
                mask == reliable ? mask : reliable | Timeline.of(replica).accept(mask & ~reliable, connection.order());
        for (int stale = Long.bitCount(mask & ~fresh); stale > 0; stale--) {
            connection.discard(NetworkStats.Discard.STALE);
        }
        return fresh;
    }
}
