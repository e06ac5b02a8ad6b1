package dev.scenewire.internal.memory;

/** Where a key's value lives. */
public enum Tier {
    EPHEMERAL,
    SYNCED,
    PERSISTENT
}
