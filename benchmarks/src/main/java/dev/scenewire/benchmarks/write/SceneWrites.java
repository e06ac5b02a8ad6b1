package dev.scenewire.benchmarks.write;

import dev.scenewire.SceneObject;
import dev.scenewire.World;
import dev.scenewire.benchmarks.BenchRoot;
import dev.scenewire.benchmarks.measure.Pipe;
import java.util.List;
import java.util.Objects;

/** Plain assignments, on a host with one client. */
public final class SceneWrites extends Writes {
    private static final float DT = 1 / 30f;

    /** A real client is on another machine, so this one should seldom push the host's objects out of the cache. */
    private static final int TICKS_A_READ = 64;

    private final World host;
    private final World client;
    private final Runner[] runners;
    private final Door[] doors;

    public SceneWrites(int size) {
        super(size);
        Pipe pipe = new Pipe();
        BenchRoot root = BenchRoot.host(pipe);
        host = root.world();
        client = BenchRoot.join(pipe).world();
        runners = new Runner[size];
        doors = new Door[size];
        for (int i = 0; i < size; i++) {
            runners[i] = root.createRunner(null);
            doors[i] = root.createDoor(null);
            host.network().spawn(Objects.requireNonNull(runners[i].object()));
            host.network().spawn(Objects.requireNonNull(doors[i].object()));
        }
    }

    @Override
    public void run() {
        for (int i : next()) {
            Runner runner = runners[i];
            runner.x += 1;
            runner.y -= 0.5f;
            runner.health = tick >> 4;
            doors[i].open = (tick & 16) == 0;
        }
    }

    @Override
    public void prepare() {
        host.tick(DT);
        if (tick % TICKS_A_READ == 0) {
            client.tick(TICKS_A_READ * DT);
        }
    }

    @Override
    public long result() {
        host.tick(DT);
        client.tick(DT);
        List<SceneObject> copies = client.objects();
        long digest = 0;
        for (int i = 0; i < runners.length; i++) {
            Runner runner = Objects.requireNonNull(copies.get(2 * i + 1).get(Runner.class));
            Door door = Objects.requireNonNull(copies.get(2 * i + 2).get(Door.class));
            digest = 31 * digest + digest(runner.x, runner.y, runner.health, door.open);
            digest += runners[i].lost + doors[i].swings;
        }
        return digest;
    }
}
