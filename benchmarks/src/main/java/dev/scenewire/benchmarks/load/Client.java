package dev.scenewire.benchmarks.load;

import dev.scenewire.World;
import dev.scenewire.benchmarks.TownRoot;
import dev.scenewire.net.Disconnect;
import dev.scenewire.netty.NettyTransport;

/** One player's world, with a socket of its own. */
final class Client {
    final CuttableTransport line;
    final World world;

    Client(String address) {
        line = new CuttableTransport(NettyTransport.of(address));
        world = TownRoot.join(line, ScenewireHost.NETWORK, ScenewireHost.WORLD).world();
    }

    void tick(float dt) {
        world.tick(dt);
        Disconnect cause = world.network().disconnect();
        if (cause != null) {
            throw new LoadFailure("A client has lost the host for good: " + cause);
        }
    }

    boolean isConnected() {
        return world.network().isConnected();
    }
}
