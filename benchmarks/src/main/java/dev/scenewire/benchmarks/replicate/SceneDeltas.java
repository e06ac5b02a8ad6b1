package dev.scenewire.benchmarks.replicate;

import dev.scenewire.World;
import dev.scenewire.benchmarks.measure.Job;

/** A whole tick of the host, and one of the client. */
public final class SceneDeltas implements Job.Prepared {
    private final Script script;
    private final Hosted host;
    private final World client;

    public SceneDeltas(int objects, int percent) {
        script = new Script(objects, percent);
        host = new Hosted(objects);
        client = host.join();
    }

    @Override
    public void prepare() {
        script.play(host.pieces);
    }

    @Override
    public void run() {
        host.world.tick(Hosted.DT);
        client.tick(Hosted.DT);
    }

    @Override
    public long result() {
        return Hosted.digest(client);
    }

    @Override
    public long bytes() {
        return host.pipe.bytesToClients();
    }
}
