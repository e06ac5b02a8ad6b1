package dev.scenewire.benchmarks.load;

import java.util.ArrayList;
import java.util.List;

/** Lets a host play an exact number of ticks, so that any two leave the same town, and measures the last of them. */
final class Stretches {
    static final int COUNT = 3;

    private final Host host;
    private final List<Measurement> measured = new ArrayList<>();
    private int length;
    private int ticksLeft;

    Stretches(Host host) {
        this.host = host;
    }

    void start(int warmUpTicks, int ticksEach) {
        length = ticksEach;
        ticksLeft = warmUpTicks + COUNT * ticksEach;
        host.setPaused(false);
    }

    void countTick() {
        if (ticksLeft == 0 || --ticksLeft > COUNT * length || ticksLeft % length != 0) {
            return;
        }
        if (ticksLeft < COUNT * length) {
            measured.add(host.stopMeter());
        }
        if (ticksLeft > 0) {
            host.startMeter();
        } else {
            host.setPaused(true);
        }
    }

    List<Measurement> measured() {
        return List.copyOf(measured);
    }
}
