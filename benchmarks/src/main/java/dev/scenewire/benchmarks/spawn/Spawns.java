package dev.scenewire.benchmarks.spawn;

import dev.scenewire.benchmarks.measure.Dice;
import dev.scenewire.benchmarks.measure.Job;
import java.util.stream.IntStream;

/** Makes a wave of bullets, pickups and enemies, updates them once and destroys them. */
public abstract class Spawns implements Job {
    static final float DT = 1 / 60f;
    static final int ENEMY = 0;
    static final int PICKUP = 1;

    /** Half are bullets. */
    final int[] kinds;

    Spawns(int size) {
        kinds = IntStream.range(0, size).map(i -> Dice.roll(i, 0, 4)).toArray();
    }
}
