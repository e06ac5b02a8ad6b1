package dev.scenewire;

import org.jspecify.annotations.Nullable;

/** A scene or prefab could not be made. The message says why, and what mends it. */
public final class SceneLoadException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A failure that {@code cause}, if any, led to. */
    public SceneLoadException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
