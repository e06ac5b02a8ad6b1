package dev.scenewire.benchmarks.heap;

import dev.scenewire.Behaviour;
import dev.scenewire.benchmarks.BenchRoot;
import dev.scenewire.benchmarks.measure.Pipe;
import dev.scenewire.benchmarks.measure.Sessions;
import dev.scenewire.net.NetworkSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The ways to hold many dots. In each, dot number n starts at an x of n and has moved for two seconds. */
enum Population {
    BY_HAND,
    LOCAL,
    ON_HOST,
    ON_CLIENT;

    /** Exact in binary, so the places are too. It is long enough for each tick to be a network tick. */
    private static final float DT = 0.25f;

    private static final int TICKS = 8;

    /** {@code root} keeps all that is weighed alive, and {@code digest} sums up the dots' places. */
    record Held(Object root, double digest) {}

    Held make(int objects) {
        return switch (this) {
            case BY_HAND -> byHand(objects);
            case LOCAL -> local(objects);
            case ON_HOST, ON_CLIENT -> shared(objects, this == ON_HOST);
        };
    }

    private static Held byHand(int objects) {
        List<Dots.Plain> dots = new ArrayList<>();
        for (int i = 0; i < objects; i++) {
            dots.add(new Dots.Plain());
            dots.get(i).x = i;
        }
        for (int tick = 0; tick < TICKS; tick++) {
            dots.forEach(dot -> dot.update(DT));
        }
        return new Held(dots, dots.stream().mapToDouble(dot -> dot.x + dot.y).sum());
    }

    private static Held local(int objects) {
        BenchRoot root = BenchRoot.load();
        for (int i = 0; i < objects; i++) {
            root.createDot(null).x = i;
        }
        for (int tick = 0; tick < TICKS; tick++) {
            root.world().tick(DT);
        }
        return new Held(
                root,
                all(root, Dots.Local.class).mapToDouble(dot -> dot.x + dot.y).sum());
    }

    /** The other side is left to the collector and not closed, so the side that is kept is still in its session. */
    private static Held shared(int objects, boolean keepsHost) {
        Pipe pipe = Pipe.freeingBuffers();
        NetworkSettings settings = NetworkSettings.defaults().withMaxSpawnedObjects(objects);
        BenchRoot host = BenchRoot.host(pipe, settings);
        BenchRoot client = BenchRoot.join(pipe, settings);
        Sessions.awaitJoin(host.world(), client.world(), DT);
        for (int i = 0; i < objects; i++) {
            Dots.Shared dot = host.createMote(null);
            dot.x = i;
            host.world().network().spawn(Objects.requireNonNull(dot.object()));
        }
        for (int tick = 0; tick < TICKS; tick++) {
            host.world().tick(DT);
            client.world().tick(DT);
        }
        BenchRoot kept = keepsHost ? host : client;
        return new Held(
                kept,
                all(kept, Dots.Shared.class).mapToDouble(dot -> dot.x + dot.y).sum());
    }

    private static <T extends Behaviour> Stream<T> all(BenchRoot root, Class<T> type) {
        return root.world().objects().stream().map(object -> object.get(type)).filter(Objects::nonNull);
    }
}
