package dev.scenewire.benchmarks.session;

import dev.scenewire.World;
import dev.scenewire.WorldSettings;
import dev.scenewire.benchmarks.CallRoot;
import dev.scenewire.benchmarks.measure.Job;
import dev.scenewire.benchmarks.measure.Pipe;
import dev.scenewire.benchmarks.measure.Sessions;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import dev.scenewire.netty.NettyTransport;

/** A client asks a batch of questions, and both worlds tick until it has every answer. */
public abstract class Questions implements Job {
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
            .withMaxWaitingReplies(PLENTY)
            .withHandshakeSeconds(PLENTY)
            .withIdleSeconds(PLENTY);

    final Counter counter;

    private final int batch;
    private final World host;
    private final World client;

    Questions(int batch, int overTcp) {
        this.batch = batch;
        Transport listening = overTcp == 1 ? NettyTransport.of("tcp://127.0.0.1:0") : new Pipe();
        host = CallRoot.host(listening, NETWORK, WORLD).world();
        CallRoot joiner =
                CallRoot.join(overTcp == 1 ? NettyTransport.of(host.network().address()) : listening, NETWORK, WORLD);
        client = joiner.world();
        counter = joiner.counter();
        while (!Sessions.hasJoined(client) || counter.owner() == null) {
            tick();
        }
    }

    abstract void ask(int question, int item);

    @Override
    public final void run() {
        int first = counter.answers;
        for (int i = 0; i < batch; i++) {
            ask(first + i, i);
        }
        client.tick(STEP);
        while (counter.answers - first < batch && Sessions.hasJoined(client)) {
            tick();
        }
    }

    @Override
    public final long result() {
        return counter.digest;
    }

    @Override
    public final void close() {
        client.close();
        host.close();
    }

    private void tick() {
        host.tick(STEP);
        client.tick(STEP);
    }

    /** One call with a reply. */
    public static final class ByReply extends Questions {
        public ByReply(int batch, int overTcp) {
            super(batch, overTcp);
        }

        @Override
        void ask(int question, int item) {
            counter.quote(item).then(counter::hear);
        }
    }

    /** Two plain calls. */
    public static final class ByTwoCalls extends Questions {
        public ByTwoCalls(int batch, int overTcp) {
            super(batch, overTcp);
        }

        @Override
        void ask(int question, int item) {
            counter.askForQuote(question, item);
        }
    }
}
