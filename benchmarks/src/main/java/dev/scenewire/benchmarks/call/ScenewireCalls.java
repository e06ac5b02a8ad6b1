package dev.scenewire.benchmarks.call;

import dev.scenewire.WorldSettings;
import dev.scenewire.benchmarks.CallRoot;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.netty.NettyTransport;
import java.io.IOException;

/** Two whole worlds, in which every tick is a network tick. */
public final class ScenewireCalls extends Exchange {
    private static final int TICK_RATE = 1000;
    private static final float STEP = 1f / TICK_RATE;
    private static final int PLENTY = 1 << 30;
    private static final WorldSettings WORLD =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();

    /** The limits are still checked. Game time races, as nothing paces the ticks. */
    private static final NetworkSettings NETWORK = NetworkSettings.defaults()
            .withTickRate(TICK_RATE)
            .withMaxCallsPerSecond(PLENTY)
            .withMaxBytesPerSecond(PLENTY)
            .withHandshakeSeconds(PLENTY)
            .withIdleSeconds(PLENTY);

    private final CallRoot host = CallRoot.host(NettyTransport.of("tcp://" + LOOPBACK + ":0"), NETWORK, WORLD);
    private final CallRoot client =
            CallRoot.join(NettyTransport.of(host.world().network().address()), NETWORK, WORLD);

    public ScenewireCalls(int batch) throws IOException {
        super(batch);
        host.terminal().game = new Referee(batch, host.terminal()::answer);
        client.terminal().onAnswer = this::hear;
        pollUntil(() -> client.terminal().owner() != null);
    }

    @Override
    Orders orders() {
        return client.terminal();
    }

    @Override
    void flush() {
        client.world().tick(STEP);
    }

    @Override
    void poll() {
        host.world().tick(STEP);
        client.world().tick(STEP);
    }

    @Override
    public void close() {
        client.world().close();
        host.world().close();
    }
}
