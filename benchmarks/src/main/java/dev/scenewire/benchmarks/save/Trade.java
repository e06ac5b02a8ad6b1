package dev.scenewire.benchmarks.save;

/** What a settler does. */
public enum Trade {
    FARMER,
    MINER,
    GUARD
}
