package dev.scenewire.benchmarks.predict;

import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** {@link Puck} by hand. A history is one array for all pucks, in which each has four floats for each step. */
final class PlainPuck {
    static final int STATE_FLOATS = 4;

    float thrustX, thrustY;
    float x, y, velocityX, velocityY;

    static PlainPuck[] many(int count) {
        return Stream.generate(PlainPuck::new).limit(count).toArray(PlainPuck[]::new);
    }

    static long digest(PlainPuck[] pucks, long corrections) {
        long digest = corrections;
        for (PlainPuck puck : pucks) {
            digest = Script.digest(digest, puck.x, puck.y, puck.velocityX, puck.velocityY);
        }
        return digest;
    }

    void simulate(float dt) {
        velocityX = Script.accelerate(velocityX, thrustX, dt);
        velocityY = Script.accelerate(velocityY, thrustY, dt);
        x = Script.move(x, velocityX, dt);
        y = Script.move(y, velocityY, dt);
    }

    void save(float[] history, int at) {
        history[at] = x;
        history[at + 1] = y;
        history[at + 2] = velocityX;
        history[at + 3] = velocityY;
    }

    void load(float[] history, int at) {
        x = history[at];
        y = history[at + 1];
        velocityX = history[at + 2];
        velocityY = history[at + 3];
    }

    void writeState(ByteBuffer out) {
        out.putFloat(x).putFloat(y).putFloat(velocityX).putFloat(velocityY);
    }

    void writeInput(ByteBuffer out) {
        out.putFloat(thrustX).putFloat(thrustY);
    }

    void readInput(ByteBuffer in) {
        thrustX = in.getFloat();
        thrustY = in.getFloat();
    }
}
