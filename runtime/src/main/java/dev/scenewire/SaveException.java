package dev.scenewire;

import org.jspecify.annotations.Nullable;

/** The file of persistent memory, or a value in it, cannot be read or saved. The message names the file and the fix. */
public final class SaveException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A failure with this message, and the cause if there is one. */
    public SaveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
