package dev.scenewire.generator.internal.launch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Stands in for SIGTERM on Windows, where Java can only kill a process. It runs in the game's JVM, and exits once the
 * launcher gives up its lock on a file, as it also does by being killed. It is copied there alone, so it must use no
 * other class of the build.
 */
public final class StopAgent {
    private static final int STATUS_AFTER_SIGTERM = 143;

    /** A thread that blocked on the lock instead would delay the JVM's every exit. */
    private static final long POLL_MILLIS = 100;

    private StopAgent() {}

    public static void premain(String lockFileUri) {
        Path lockFile = Path.of(URI.create(lockFileUri));
        Thread watcher = new Thread(() -> exitOnceUnlocked(lockFile), "scenewire-stop");
        watcher.setDaemon(true);
        watcher.start();
    }

    private static void exitOnceUnlocked(Path lockFile) {
        try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.READ)) {
            while (channel.tryLock(0, Long.MAX_VALUE, true) == null) {
                Thread.sleep(POLL_MILLIS);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupt) {
            return;
        }
        System.exit(STATUS_AFTER_SIGTERM);
    }
}
