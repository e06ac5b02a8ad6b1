package dev.scenewire.benchmarks.call;

import dev.scenewire.WorldSettings;
import dev.scenewire.benchmarks.CallRoot;
import dev.scenewire.benchmarks.measure.Pipe;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.netty.NettyTransport;
import java.io.IOException;
import java.util.function.Function;

/** Two whole worlds, in which every tick is a network tick. */
public class ScenewireCalls extends Exchange {
    private static final int TICK_RATE = 1000;
    public static final float STEP = 1f / TICK_RATE;
    private static final int PLENTY = 1 << 30;
    public static final WorldSettings WORLD =
            WorldSettings.defaults().withRethrow(true).withoutMemoryFile();

    /** The limits are still checked. Game time races, as nothing paces the ticks. */
    public static final NetworkSettings NETWORK = NetworkSettings.defaults()
            .withTickRate(TICK_RATE)
            .withMaxCallsPerSecond(PLENTY)
            .withMaxBytesPerSecond(PLENTY)
            .withMaxWaitingReplies(PLENTY)
            .withHandshakeSeconds(PLENTY)
            .withIdleSeconds(PLENTY);

    private final CallRoot host;
    private final CallRoot client;

    public ScenewireCalls(int batch, int mix) throws IOException {
        this(batch, mix, NettyTransport.of("tcp://" + LOOPBACK + ":0"), NettyTransport::of);
    }

    private ScenewireCalls(int batch, int mix, Transport listening, Function<String, Transport> toAddress)
            throws IOException {
        super(batch, mix);
        host = CallRoot.host(listening, NETWORK, WORLD);
        client = CallRoot.join(toAddress.apply(host.world().network().address()), NETWORK, WORLD);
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

    /** With no socket, so that all the time and allocation are the runtime's. */
    public static final class InMemory extends ScenewireCalls {
        public InMemory(int batch, int mix) throws IOException {
            this(batch, mix, new Pipe());
        }

        private InMemory(int batch, int mix, Pipe pipe) throws IOException {
            super(batch, mix, pipe, address -> pipe);
        }
    }
}
