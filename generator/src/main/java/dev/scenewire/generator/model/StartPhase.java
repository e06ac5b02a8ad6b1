package dev.scenewire.generator.model;

/** The phases of start-up, in order. */
public enum StartPhase {
    LOG,
    MEMORY,
    POOLS,
    GLOBALS,
    CONSTRUCTS,
    INSTANCE
}
