package dev.scenewire.benchmarks.predict;

import dev.scenewire.benchmarks.measure.Job;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** {@link SceneSteps} by hand. It has no clock, and its host runs each input as it arrives. */
public final class HandSteps implements Job {
    private final PlainPuck[] host;
    private final HandPredictor client;
    private final ByteBuffer message;
    private int step;

    public HandSteps(int pucks) {
        host = PlainPuck.many(pucks);
        client = new HandPredictor(pucks, pucks);
        message = ByteBuffer.allocate(4 + 16 * pucks).order(ByteOrder.nativeOrder());
    }

    @Override
    public void run() {
        message.clear();
        for (int i = 0; i < host.length; i++) {
            client.pucks[i].thrustX = Script.thrust(step + i, 0);
            client.pucks[i].thrustY = Script.thrust(step + i, 1);
            client.pucks[i].writeInput(message);
        }
        client.step();

        message.flip();
        for (PlainPuck puck : host) {
            puck.readInput(message);
        }
        message.clear().putInt(++step);
        for (PlainPuck puck : host) {
            puck.simulate(Script.DT);
            puck.writeState(message);
        }
        client.reconcile(message.flip());
    }

    @Override
    public long result() {
        return client.digest();
    }
}
