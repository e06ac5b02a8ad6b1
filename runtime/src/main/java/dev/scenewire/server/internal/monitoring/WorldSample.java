package dev.scenewire.server.internal.monitoring;

import dev.scenewire.World;
import dev.scenewire.net.NetworkStats;

/** One world's figures, taken on its own thread for others to read. */
public record WorldSample(int players, NetworkStats network) {
    public static WorldSample of(World world) {
        return new WorldSample(world.network().players().size(), world.network().stats());
    }
}
