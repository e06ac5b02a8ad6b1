package dev.scenewire.configure.internal;

/** Something that the window will not do. The message tells the user why, and what to do instead. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }

    public Refusal(String message, Throwable cause) {
        super(message, cause);
    }
}
