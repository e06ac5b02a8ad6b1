package dev.scenewire.benchmarks.replicate;

import dev.scenewire.World;
import dev.scenewire.benchmarks.measure.Job;
import org.jspecify.annotations.Nullable;

/** From loading a client's scene to its having the whole world, with the host's share of the work. */
public final class SceneJoins implements Job.Prepared {
    private final Hosted host;
    private @Nullable World client;

    public SceneJoins(int objects) {
        host = new Hosted(objects);
    }

    @Override
    public void prepare() {
        if (client != null) {
            client.close();
            host.world.tick(Hosted.DT);
        }
    }

    @Override
    public void run() {
        client = host.join();
    }

    @Override
    public long result() {
        return client == null ? 0 : Hosted.digest(client);
    }

    @Override
    public long bytes() {
        return host.pipe.bytesToClients();
    }
}
