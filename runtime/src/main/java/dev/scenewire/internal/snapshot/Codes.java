package dev.scenewire.internal.snapshot;

/** The flags and codes of docs/save-format.md. */
final class Codes {
    // An object's flags.
    static final int DESTROYED = 1;
    static final int ACTIVE = 2;
    static final int ACTIVE_CHANGED = 4;
    static final int SPAWNED = 8;
    static final int DESTROYED_WITH_OWNER = 16;
    static final int OBJECT_FLAGS = 31;

    // A behaviour's flags. The next bits say which lists it is in.
    static final int DISABLED = 1;
    static final int IN_FIRST_LIST = 2;
    static final int BEHAVIOUR_FLAGS = 31;

    // References.
    static final int NULL = 0;
    static final int LOST = 1;
    static final int IN_SCENE = 2;
    static final int FIRST_TARGET = 3;

    private Codes() {}
}
