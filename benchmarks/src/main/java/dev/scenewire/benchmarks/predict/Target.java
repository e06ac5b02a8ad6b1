package dev.scenewire.benchmarks.predict;

import dev.scenewire.Behaviour;
import dev.scenewire.net.Sync;

/** What a shot is checked against. */
public class Target extends Behaviour {
    @Sync(interpolate = true, rewind = true)
    float x, y;
}
