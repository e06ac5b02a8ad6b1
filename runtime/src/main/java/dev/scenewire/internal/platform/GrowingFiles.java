package dev.scenewire.internal.platform;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Files that are written by appending and read in pieces, as they may be too large to hold. */
public interface GrowingFiles {
    /** A file that is being written. */
    interface Appender extends Closeable {
        void append(byte[] bytes) throws IOException;

        /** Returns once all that was appended would outlast a loss of power. */
        void sync() throws IOException;
    }

    /** A file that is being read. */
    interface Reader extends Closeable {
        long size() throws IOException;

        /** Fills the start of an array from a place in the file. It throws if the file ends before that is done. */
        void read(long offset, byte[] bytes, int length) throws IOException;
    }

    /** Starts an empty file, with any folders that it needs. Whoever is reading an earlier file of that name keeps it. */
    Appender create(Path file) throws IOException;

    /** Null if there is no such file. */
    @Nullable
    Reader open(Path file) throws IOException;
}
