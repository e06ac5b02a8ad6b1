package dev.scenewire;

import org.jspecify.annotations.Nullable;

/** A world's save, a snapshot or persistent memory cannot be read or written. The message names the file and the fix. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A failure with this message, and the cause if there is one. */
    public SaveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
