package dev.scenewire.benchmarks.load;

/** The game did not do the work that it was to do, so the run's figures mean nothing. */
final class LoadFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    LoadFailure(String message) {
        super(message);
    }

    LoadFailure(String message, Throwable cause) {
        super(message, cause);
    }
}
