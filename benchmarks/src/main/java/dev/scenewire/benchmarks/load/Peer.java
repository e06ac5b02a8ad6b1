package dev.scenewire.benchmarks.load;

/** One side of the game. Its process ticks it, and runs the driver's requests between ticks, on the same thread. */
interface Peer {
    int TICK_RATE = 30;
    long TICK_NANOS = 1_000_000_000L / TICK_RATE;

    /** Runs the tick that was due at this {@link System#nanoTime}, {@code dt} seconds after the last one was. */
    void tick(long due, float dt);
}
