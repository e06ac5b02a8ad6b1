package dev.scenewire.benchmarks.replicate;

import dev.scenewire.World;
import dev.scenewire.benchmarks.BenchRoot;
import dev.scenewire.benchmarks.measure.Pipe;
import dev.scenewire.benchmarks.measure.Sessions;
import dev.scenewire.net.NetworkSettings;
import java.util.Objects;

/** A host that has spawned the game's objects. */
final class Hosted {
    static final float DT = 1 / 30f;

    final Pipe pipe = new Pipe();
    final World world;
    final Pieces.Placed[] pieces;
    private final NetworkSettings settings;

    Hosted(int objects) {
        settings = NetworkSettings.defaults().withMaxSpawnedObjects(objects);
        BenchRoot root = BenchRoot.host(pipe, settings);
        world = root.world();
        pieces = new Pieces.Placed[objects];
        for (int id = 0; id < objects; id++) {
            pieces[id] = switch (Script.kindOf(id)) {
                case Script.SOLDIER -> root.createSoldier(null);
                case Script.SHELL -> root.createShell(null);
                default -> root.createCart(null);
            };
            pieces[id].begin(id);
            world.network().spawn(Objects.requireNonNull(pieces[id].object()));
        }
        world.tick(DT);
    }

    /** A new client, with the whole world in place. */
    World join() {
        World client = BenchRoot.join(pipe, settings).world();
        Sessions.awaitJoin(world, client, DT);
        return client;
    }

    static long digest(World client) {
        return Script.digest(client.objects().stream()
                .map(object -> object.get(Pieces.Placed.class))
                .filter(Objects::nonNull));
    }
}
