package dev.scenewire.net;

import java.util.concurrent.CompletionStage;

/** A replay that is being written. {@link Network#record} starts one, and closing the world ends it. */
public interface Recording extends AutoCloseable {
    /** The seconds recorded so far. Note it when something happens, and {@link Replay#seek} finds that moment. */
    double length();

    /**
     * Ends when the whole file is on the disk, or with a {@link ReplayException} if writing failed. Its callbacks may run
     * on another thread, so hand what they do to the world over with {@code world.post}.
     */
    CompletionStage<Void> finished();

    /**
     * Stops recording. Call it on the thread that ticks. Inside a tick it returns at once, and between ticks it waits for
     * the file. Closing twice is harmless.
     */
    @Override
    void close();
}
