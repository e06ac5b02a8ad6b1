package dev.scenewire.generator.internal.shake;

/** Why a pass runs, which decides whether it counts for tree-shaking and may set a project up. */
public enum Trigger {
    /** Someone asked for this very pass. */
    EXPLICIT,
    /** A build or a watch rebuild. It counts if the Java sources changed, which its own output never does. */
    BUILD,
    /** A look at the project as it stands. */
    LOOK;

    /** Whether the pass runs where there is no sign that the project wants Scenewire. */
    public boolean mayBootstrap() {
        return this == EXPLICIT;
    }

    boolean counts(boolean sourcesChanged) {
        return this == EXPLICIT || (this == BUILD && sourcesChanged);
    }
}
