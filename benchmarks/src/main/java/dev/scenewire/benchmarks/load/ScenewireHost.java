package dev.scenewire.benchmarks.load;

import dev.scenewire.WorldSettings;
import dev.scenewire.benchmarks.TownRoot;
import dev.scenewire.benchmarks.town.Town;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.netty.NettyTransport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The dedicated server. */
final class ScenewireHost extends Host {
    static final WorldSettings WORLD =
            WorldSettings.defaults().withFixedRate(TICK_RATE).withRethrow(true).withoutMemoryFile();

    /** A JVM that has just started on a busy machine can miss the usual time for a handshake. */
    static final NetworkSettings NETWORK = NetworkSettings.defaults()
            .withTickRate(TICK_RATE)
            .withHandshakeSeconds(30)
            .withMaxSpawnedObjects(1 << 30);

    private static final int RESUME_SECONDS = 10;
    private static final int REPLACEMENTS_PER_TICK = 4;

    private @Nullable TownRoot root;
    private boolean churning;

    @Override
    String open(String scheme, Shape shape) {
        NetworkSettings network = NETWORK.withResumeSeconds(RESUME_SECONDS)
                .withMaxConnections(shape.clients() + Churn.MOST_ABSENT)
                .withMaxConnectionsPerAddress(shape.clients() + Churn.MOST_ABSENT);
        root = TownRoot.host(NettyTransport.of(scheme + "://127.0.0.1:0"), network, WORLD);
        town().populate(shape.objects(), shape.movers(), shape.outskirts());
        setPaused(true);
        return root().world().network().address();
    }

    @Override
    void step(float dt) {
        if (root != null) {
            for (int i = 0; churning && i < REPLACEMENTS_PER_TICK; i++) {
                town().replaceOne();
            }
            root.world().tick(dt);
        }
    }

    @Override
    void setPaused(boolean paused) {
        town().setPaused(paused);
    }

    @Override
    Traffic traffic() {
        NetworkStats stats = root().world().network().stats();
        long drops = stats.drops().values().stream().mapToLong(Long::longValue).sum();
        return new Traffic(
                stats.bytesSent(), stats.bytesReceived(), town().events().moves(), drops);
    }

    @Override
    double ioCpu() {
        return Meter.cpuOfThread("scenewire-host");
    }

    void setChurning(boolean now) {
        churning = now;
    }

    @Override
    Census census() {
        return Census.of(root().world());
    }

    Town town() {
        return root().town();
    }

    @Override
    void close() {
        root().world().close();
        root = null;
    }

    private TownRoot root() {
        return Objects.requireNonNull(root, "no world is open");
    }
}
