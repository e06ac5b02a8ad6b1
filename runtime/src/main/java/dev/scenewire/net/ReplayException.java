package dev.scenewire.net;

import org.jspecify.annotations.Nullable;

/** A replay's file cannot be written or read. The message names the file, the cause and the fix. */
public final class ReplayException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A failure with this message, and the cause if there is one. */
    public ReplayException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
