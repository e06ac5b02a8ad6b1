package dev.scenewire.internal.platform;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * File operations that are tried again for a while. Windows and its network shares refuse to replace a file that any
 * program has open, as virus scanners, backup tools and this game's other processes often have for a moment.
 */
final class FileRetries {
    private static final int RETRIES = 100;
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private interface Operation<T> {
        T run() throws IOException;
    }

    private FileRetries() {}

    static void replace(Path draft, Path target) throws IOException {
        retry(() -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Only Windows lets one program keep another from reading. */
    static byte[] read(Path file) throws IOException {
        return File.separatorChar == '\\' ? retry(() -> Files.readAllBytes(file)) : Files.readAllBytes(file);
    }

    static FileChannel openToRead(Path file) throws IOException {
        return File.separatorChar == '\\' ? retry(() -> FileChannel.open(file)) : FileChannel.open(file);
    }

    private static <T> T retry(Operation<T> operation) throws IOException {
        for (int retries = 0; ; retries++) {
            try {
                return operation.run();
            } catch (FileSystemException failure) {
                // A sharing violation has no subclass of its own, and the other subclasses name lasting causes.
                boolean mayBeHeld =
                        failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class;
                if (!mayBeHeld || retries == RETRIES) {
                    throw failure;
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }
}
