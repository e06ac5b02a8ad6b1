package dev.scenewire.benchmarks.call;

import dev.scenewire.benchmarks.measure.Job;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * A client gives a batch of orders, and waits for the host's answer. One thread runs the loops of both in turn, with
 * no wait for a next frame, and all game code runs on it.
 */
abstract class Exchange implements Job {
    static final int WITH_CHAT = 0;
    static final int PRIMITIVES = 1;
    static final String LOOPBACK = "127.0.0.1";
    private static final long PATIENCE_SECONDS = 60;

    private final Script script;
    private final int batch;
    private boolean answered;
    private long digest;

    /** Made once, so that the harness adds nothing to a contender's allocation. */
    private final BooleanSupplier isAnswered;

    /** {@code mix} is {@link #WITH_CHAT} or {@link #PRIMITIVES}. */
    Exchange(int batch, int mix) {
        script = new Script(mix == WITH_CHAT);
        this.batch = batch;
        isAnswered = () -> answered;
    }

    /** The client's stub. */
    abstract Orders orders();

    /** Sends the orders that the stub has held back. */
    abstract void flush();

    /** Lets the host, and then the client, deal with what has arrived. It does not wait. */
    abstract void poll() throws IOException;

    @Override
    public final void run() throws IOException {
        Orders orders = orders();
        for (int i = 0; i < batch; i++) {
            script.giveNext(orders);
        }
        answered = false;
        flush();
        pollUntil(isAnswered);
    }

    @Override
    public final long result() {
        return digest;
    }

    final void hear(long answer) {
        digest = answer;
        answered = true;
    }

    @SuppressWarnings("ThreadPriorityCheck") // An I/O thread that has work may be waiting for this core.
    final void pollUntil(BooleanSupplier done) throws IOException {
        long start = System.nanoTime();
        for (poll(); !done.getAsBoolean(); poll()) {
            if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)) {
                throw new IOException("The other side was silent for " + PATIENCE_SECONDS + " s");
            }
            Thread.yield();
        }
    }
}
