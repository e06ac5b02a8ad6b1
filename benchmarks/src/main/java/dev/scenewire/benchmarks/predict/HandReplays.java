package dev.scenewire.benchmarks.predict;

import dev.scenewire.benchmarks.measure.Job;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** {@link SceneReplays} by hand, with one buffer that the client reads in place. */
public final class HandReplays implements Job.Prepared {
    private final PlainPuck[] host;
    private final HandPredictor client;
    private final ByteBuffer message;
    private int step;

    public HandReplays(int pucks) {
        host = PlainPuck.many(pucks);
        client = new HandPredictor(pucks, 1);
        message = ByteBuffer.allocate(4 + 24 * pucks).order(ByteOrder.nativeOrder());
        for (int i = 0; i <= Script.REPLAYED_STEPS; i++) {
            client.step();
        }
        while (step < Script.OPENING_STEPS) {
            prepare();
            run();
        }
    }

    @Override
    public void prepare() {
        PlainPuck bot = host[Script.botOf(step, host.length)];
        bot.thrustX = Script.botThrust(step, host.length, 0);
        bot.thrustY = Script.botThrust(step, host.length, 1);
        message.clear().putInt(++step);
        for (int i = 0; i < host.length; i++) {
            host[i].simulate(Script.DT);
            host[i].writeState(message);
            if (i > 0) {
                host[i].writeInput(message);
            }
        }
        message.flip();
    }

    @Override
    public void run() {
        client.reconcile(message);
        client.step();
    }

    @Override
    public long result() {
        return client.digest();
    }
}
