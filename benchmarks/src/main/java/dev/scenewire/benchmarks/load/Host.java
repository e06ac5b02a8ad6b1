package dev.scenewire.benchmarks.load;

import dev.scenewire.WorldSettings;
import dev.scenewire.benchmarks.TownRoot;
import dev.scenewire.benchmarks.town.Town;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The dedicated server. */
final class Host implements Peer {
    static final WorldSettings WORLD =
            WorldSettings.defaults().withFixedRate(TICK_RATE).withRethrow(true).withoutMemoryFile();

    /** A JVM that has just started on a busy machine can miss the usual time for a handshake. */
    static final NetworkSettings NETWORK =
            NetworkSettings.defaults().withTickRate(TICK_RATE).withHandshakeSeconds(30);

    private static final int RESUME_SECONDS = 10;
    private static final int REPLACEMENTS_PER_TICK = 4;

    private @Nullable TownRoot root;
    private @Nullable Meter meter;
    private boolean churning;

    /** Returns the address to join. */
    String open(String scheme, Shape shape) {
        NetworkSettings network = NETWORK.withResumeSeconds(RESUME_SECONDS)
                .withMaxConnections(shape.clients() + Churn.MOST_ABSENT)
                .withMaxSpawnedObjects(2 * (shape.objects() + shape.outskirts() + shape.clients()) + Churn.MOST_ABSENT);
        root = TownRoot.host(NettyTransport.of(scheme + "://127.0.0.1:0"), network, WORLD);
        town().populate(shape.objects(), shape.movers(), shape.outskirts());
        return root().world().network().address();
    }

    @Override
    public void tick(long due, float dt) {
        if (root == null) {
            return;
        }
        for (int i = 0; churning && i < REPLACEMENTS_PER_TICK; i++) {
            town().replaceOne();
        }
        long start = System.nanoTime();
        root.world().tick(dt);
        if (meter != null) {
            meter.record(due, start, System.nanoTime());
        }
    }

    void setChurning(boolean now) {
        churning = now;
    }

    void startMeter() {
        meter = new Meter(root());
    }

    Measurement stopMeter() {
        Measurement measurement = Objects.requireNonNull(meter).read();
        meter = null;
        return measurement;
    }

    Census census() {
        return Census.of(root().world());
    }

    Town town() {
        return root().town();
    }

    void close() {
        root().world().close();
        root = null;
    }

    private TownRoot root() {
        return Objects.requireNonNull(root, "no world is open");
    }
}
