package dev.scenewire.internal.interpolation;

/** How late one writer's values have lately been, at worst. Readers trail by that much more. */
public final class JitterBuffer {
    private static final double LONGEST_SECONDS = 1;

    /** By this much a second the buffer shrinks, so readers run only that much fast while it does. */
    private static final double RECOVERY = 0.05;

    private double lateness;
    private double since;

    public void measure(double seconds, double now) {
        lateness = Math.max(latenessAt(now), Math.min(seconds, LONGEST_SECONDS));
        since = now;
    }

    public double latenessAt(double now) {
        return Math.max(0, lateness - RECOVERY * (now - since));
    }
}
