package dev.scenewire.server;

import dev.scenewire.World;
import dev.scenewire.net.NetworkStats;

/** One world's figures, taken on its own thread for others to read. */
record Sample(int players, NetworkStats network) {
    static Sample of(World world) {
        return new Sample(world.network().players().size(), world.network().stats());
    }
}
