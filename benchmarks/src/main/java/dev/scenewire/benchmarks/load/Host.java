package dev.scenewire.benchmarks.load;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A dedicated server of the town, and the meter on its ticks. */
abstract class Host implements Peer {
    /**
     * The counts since the world was opened.
     *
     * @param drops how many connections have ended
     */
    record Traffic(long bytesSent, long bytesReceived, long moves, long drops) implements Serializable {}

    final Stretches stretches = new Stretches(this);
    private @Nullable Meter meter;

    /**
     * Returns the address to join. The world starts paused, as two cold JVMs that share a small machine cannot both
     * play and get through hundreds of TLS handshakes.
     */
    abstract String open(String scheme, Shape shape);

    /** Ticks the world, if one is open. */
    abstract void step(float dt);

    abstract void setPaused(boolean paused);

    abstract Traffic traffic();

    /** The milliseconds of CPU time that its thread for I/O has had. */
    abstract double ioCpu();

    abstract Census census();

    abstract void close();

    @Override
    public final void tick(long due, float dt) {
        long start = System.nanoTime();
        step(dt);
        if (meter != null) {
            meter.record(due, start, System.nanoTime());
        }
        stretches.countTick();
    }

    final void startMeter() {
        meter = new Meter(this);
    }

    final Measurement stopMeter() {
        Measurement measurement = Objects.requireNonNull(meter).read();
        meter = null;
        return measurement;
    }
}
