package dev.scenewire.server;

/** A reading of the monotonic clock. */
record Moment(long nanos) {
    static Moment now() {
        return new Moment(System.nanoTime());
    }

    double secondsAgo() {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
