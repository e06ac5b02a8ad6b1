package dev.scenewire.benchmarks.load;

import dev.scenewire.benchmarks.town.kryonet.TownServer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The same town on KryoNet, which has only TCP here. */
final class KryoNetHost extends Host {
    private @Nullable TownServer server;

    @Override
    String open(String scheme, Shape shape) {
        server = new TownServer(shape.objects(), shape.movers());
        return String.valueOf(server.port());
    }

    @Override
    void step(float dt) {
        if (server != null) {
            server.tick();
        }
    }

    @Override
    void setPaused(boolean paused) {
        server().setPaused(paused);
    }

    /** KryoNet does not tell the size of what it receives, and bytes are not compared. */
    @Override
    Traffic traffic() {
        return new Traffic(0, 0, server().moves(), server().drops());
    }

    @Override
    double ioCpu() {
        return 0;
    }

    @Override
    Census census() {
        return new Census(0, server().places(), server().eyes());
    }

    @Override
    void close() {
        server().close();
        server = null;
    }

    private TownServer server() {
        return Objects.requireNonNull(server, "no world is open");
    }
}
