package dev.scenewire.internal.net;

/** The jitter buffers for one writer: how late its values have lately been, at worst. */
final class Playout {
    private static final double LONGEST_SECONDS = 1;

    /** By this much a second a buffer shrinks, so readers run only that much fast while it does. */
    private static final double RECOVERY = 0.05;

    static final class Buffer {
        private double lateness;
        private double since;

        void measure(double seconds, double now) {
            lateness = Math.max(latenessAt(now), Math.min(seconds, LONGEST_SECONDS));
            since = now;
        }

        double latenessAt(double now) {
            return Math.max(0, lateness - RECOVERY * (now - since));
        }
    }

    // The stream's stalls must not delay what comes in datagrams.
    private final Buffer forReliable = new Buffer();
    private final Buffer forUnreliable = new Buffer();

    Buffer of(boolean unreliable) {
        return unreliable ? forUnreliable : forReliable;
    }
}
