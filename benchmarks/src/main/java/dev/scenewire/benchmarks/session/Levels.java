package dev.scenewire.benchmarks.session;

import dev.scenewire.Root;
import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.benchmarks.LevelRoot;
import dev.scenewire.benchmarks.measure.Job;
import dev.scenewire.benchmarks.measure.Pipe;
import dev.scenewire.benchmarks.measure.Sessions;
import dev.scenewire.net.NetworkSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A host and its clients come to have a fresh level of 1,000 props, with the host's values in place. */
public abstract class Levels implements Job {
    private static final float DT = 1 / 30f;
    private static final WorldSettings WORLD =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();

    private final Pipe pipe = new Pipe();
    private final int clients;

    /** The host's, and then the clients'. */
    private final List<World> worlds = new ArrayList<>();

    private int levels;

    Levels(int clients) {
        this.clients = clients;
        loadAndJoin();
    }

    @Override
    public final long result() {
        return levels
                * worlds.stream()
                        .mapToLong(world -> Prop.digest(world.objects()))
                        .sum();
    }

    @Override
    public final void close() {
        worlds.forEach(World::close);
        worlds.clear();
    }

    final void loadAndJoin() {
        levels++;
        World host = LevelRoot.host(pipe, NetworkSettings.defaults(), WORLD).world();
        worlds.add(host);
        for (int i = 0; i < clients; i++) {
            World client =
                    LevelRoot.join(pipe, NetworkSettings.defaults(), WORLD).world();
            Sessions.awaitJoin(host, client, DT);
            worlds.add(client);
        }
    }

    final void change() {
        levels++;
        World last = worlds.get(clients);
        Root before = last.root();
        worlds.get(0).changeScene(LevelRoot.SCENE);
        while (Objects.equals(last.root(), before) && Sessions.hasJoined(last)) {
            worlds.forEach(world -> world.tick(DT));
        }
    }

    /** By a change of scene, which also destroys the last level on every peer. */
    public static final class Changing extends Levels {
        public Changing(int clients) {
            super(clients);
        }

        @Override
        public void run() {
            change();
        }
    }

    /** By new worlds. Closing the last ones is not timed. */
    public static final class Loading extends Levels implements Job.Prepared {
        public Loading(int clients) {
            super(clients);
        }

        @Override
        public void prepare() {
            close();
        }

        @Override
        public void run() {
            loadAndJoin();
        }
    }

    /** By closing every world, and making new ones. */
    public static final class Reloading extends Levels {
        public Reloading(int clients) {
            super(clients);
        }

        @Override
        public void run() {
            close();
            loadAndJoin();
        }
    }
}
