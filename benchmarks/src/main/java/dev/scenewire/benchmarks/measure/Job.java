package dev.scenewire.benchmarks.measure;

import java.io.IOException;

/** A short operation for {@link Jmh} to repeat. Its class is public, with a public constructor that takes the size. */
public interface Job extends AutoCloseable {
    /** The operation. */
    void run() throws Exception;

    /** A digest of all that the operations so far have computed. It reads the state that they left. */
    long result();

    /** After how many operations the result is compared with the peers', and over how many the bytes are averaged. */
    default int checkedRuns() {
        return 16;
    }

    /** How many bytes the operations so far have sent. */
    default long bytes() {
        return 0;
    }

    @Override
    default void close() throws IOException {}

    /** A job with a step before each operation, which is not timed. */
    interface Prepared extends Job {
        void prepare() throws Exception;
    }
}
