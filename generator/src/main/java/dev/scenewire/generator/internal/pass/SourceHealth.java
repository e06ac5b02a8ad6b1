package dev.scenewire.generator.internal.pass;

/** Whether a pass could read the Java sources. */
public enum SourceHealth {
    SOUND,
    /** A file is broken, and no clean pass has left declarations to stand in for it. */
    BROKEN,
    /** The snapshot stands in for a broken file. */
    FROM_SNAPSHOT
}
