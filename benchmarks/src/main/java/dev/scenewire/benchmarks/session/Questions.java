package dev.scenewire.benchmarks.session;

import static dev.scenewire.benchmarks.call.ScenewireCalls.NETWORK;
import static dev.scenewire.benchmarks.call.ScenewireCalls.STEP;
import static dev.scenewire.benchmarks.call.ScenewireCalls.WORLD;

import dev.scenewire.World;
import dev.scenewire.benchmarks.CallRoot;
import dev.scenewire.benchmarks.measure.Job;
import dev.scenewire.benchmarks.measure.Pipe;
import dev.scenewire.benchmarks.measure.Sessions;
import dev.scenewire.net.Transport;
import dev.scenewire.netty.NettyTransport;

/** A client asks a batch of questions, and both worlds tick until it has every answer. */
public abstract class Questions implements Job {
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
