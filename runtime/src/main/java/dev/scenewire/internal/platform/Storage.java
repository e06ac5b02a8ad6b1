package dev.scenewire.internal.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Files that outlast the process, and that other processes may share. Each is read and replaced whole. */
public interface Storage {
    /** The lock by which processes take turns at one file, as its holder sees it. */
    interface Lock {
        /** Whether another process is waiting for the lock. */
        boolean isAwaited() throws IOException;

        /** Tells a waiting process that the holder is still running, so that it keeps waiting. */
        void sendHeartbeat();
    }

    /** What is done under a file's lock. */
    interface LockedWork {
        void run(Lock lock) throws IOException;
    }

    /** Another process holds the lock and sends no heartbeats. The message gives the fix. */
    final class LockTimeoutException extends IOException {
        private static final long serialVersionUID = 1;

        public LockTimeoutException(String message) {
            super(message);
        }
    }

    /**
     * The absolute path for a setting, where a leading {@code ~/} is the user's home. Null if the user has no home.
     *
     * @throws IllegalArgumentException with the reason, if the setting is no path on this system
     */
    @Nullable
    Path locate(String setting);

    Path absolute(Path path);

    /** One name for the file at an absolute path, whichever links lead to it. The methods below take this name. */
    Path canonical(Path path);

    /** The file's length in bytes, or 0 if there is no file. */
    long size(Path file) throws IOException;

    /** Null if there is no file. It needs no lock, as a reader sees either the old content or the new. */
    byte @Nullable [] read(Path file) throws IOException;

    /**
     * Like {@link #read}, for a file that may be huge. {@code check} first gets the file's first bytes, as many as it has up
     * to {@code headerBytes}, and its size. It throws to refuse the file, as it must for one that fits no array.
     */
    byte @Nullable [] readChecked(Path file, int headerBytes, ObjLongConsumer<byte[]> check) throws IOException;

    /** Waits for the file's lock, and holds it during the work. */
    void whileLocked(Path file, LockedWork work) throws IOException, InterruptedException;

    /** Replaces the content atomically and durably. The caller holds the lock. */
    void replace(Path file, byte[] bytes) throws IOException;
}
