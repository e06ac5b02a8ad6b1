package dev.scenewire.internal.platform;

/** Measures real time from a reading of {@link Platform#nanoTime}. Immutable. */
public record Stopwatch(long startNanos) {
    public static Stopwatch start() {
        return new Stopwatch(Platform.nanoTime());
    }

    public double elapsedSeconds() {
        return (Platform.nanoTime() - startNanos) / 1e9;
    }
}
