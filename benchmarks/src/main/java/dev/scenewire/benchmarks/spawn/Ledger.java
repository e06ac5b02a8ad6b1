package dev.scenewire.benchmarks.spawn;

import dev.scenewire.Behaviour;

/** What the prefabs' callbacks add up, from the values and references that they were given. */
public class Ledger extends Behaviour {
    long total;
}
