package dev.scenewire.benchmarks.load;

import dev.scenewire.World;
import dev.scenewire.benchmarks.TownRoot;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;

/** One player's world, with a socket of its own. */
final class Client {
    final CuttableTransport line;
    final World world;
    private long lastTick = System.nanoTime();

    Client(String address) {
        line = new CuttableTransport(NettyTransport.of(address));
        NetworkSettings network = NetworkSettings.defaults().withTickRate(Peer.TICK_RATE);
        world = TownRoot.join(line, network, Host.WORLD).world();
    }

    void tick(long now) {
        world.tick(Math.max(0, now - lastTick) / 1e9f);
        lastTick = now;
        Disconnect cause = world.network().disconnect();
        if (cause != null) {
            throw new LoadFailure("A client has lost the host for good: " + cause);
        }
    }

    boolean isConnected() {
        return world.network().isConnected();
    }
}
