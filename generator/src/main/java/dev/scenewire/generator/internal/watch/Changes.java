package dev.scenewire.generator.internal.watch;

import dev.scenewire.generator.internal.TolerantVisitor;
import io.methvin.watcher.DirectoryChangeEvent;
import io.methvin.watcher.DirectoryChangeListener;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.helpers.NOPLogger;

/**
 * Hears of changes to a watch list's paths, and to the project's folders above them, since any can be moved or deleted. It serves
 * for one burst: after a folder is moved, the system's watches name paths that are gone.
 */
final class Changes implements Closeable {
    private static final long QUIET_MILLIS = 120;
    // A branch switch or a generator pauses for longer than an editor does.
    private static final int MANY_EVENTS = 25;
    private static final long QUIET_MILLIS_AFTER_MANY = 600;
    private static final long LONGEST_BURST_NANOS = TimeUnit.SECONDS.toNanos(30);
    // No event tells of a link's target, of the project's folder being replaced, or of a network drive.
    private static final long LONGEST_WAIT_SECONDS = 5;

    private final WatchList list;
    private final List<Path> paths;
    private final Semaphore events = new Semaphore(0);
    private final DirectoryWatcher watcher;

    Changes(WatchList list) throws IOException {
        this.list = list;
        paths = list.paths();
        watcher = DirectoryWatcher.builder()
                .paths(paths.stream().map(this::rootOf).distinct().toList())
                .fileTreeVisitor((start, onFolder, onFile) -> visitFolders(start, onFolder))
                .fileHashing(false)
                .logger(NOPLogger.NOP_LOGGER)
                .listener(new Listener())
                .build();
        try {
            watcher.watchAsync(Changes::startThread).getNow(null);
        } catch (CompletionException failure) {
            watcher.close();
            Throwable cause = ExceptionUtils.getRootCause(failure);
            if (!(cause instanceof NoSuchFileException)) {
                throw new IOException(cause.getMessage(), failure);
            }
            events.release();
        }
    }

    /** Returns once something has changed and then nothing for a moment, or when it is time to look anyway. */
    void awaitBurst() throws InterruptedException {
        if (!events.tryAcquire(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
            return;
        }
        long start = System.nanoTime();
        int count = 1;
        while (System.nanoTime() - start < LONGEST_BURST_NANOS
                && events.tryAcquire(
                        count < MANY_EVENTS ? QUIET_MILLIS : QUIET_MILLIS_AFTER_MANY, TimeUnit.MILLISECONDS)) {
            count += 1 + events.drainPermits();
        }
    }

    @Override
    public void close() throws IOException {
        watcher.close();
    }

    private static void startThread(Runnable eventLoop) {
        Thread thread = new Thread(eventLoop, "scenewire-watch");
        thread.setDaemon(true);
        thread.start();
    }

    /** The project's folder for a path inside it, and otherwise the nearest folder above that exists. */
    private Path rootOf(Path path) {
        Path root = path.startsWith(list.project().folder())
                ? list.project().folder()
                : path.resolveSibling(".").normalize();
        while (!Files.isDirectory(root) && root.getParent() != null) {
            root = root.getParent();
        }
        return root;
    }

    private boolean matters(Path path) {
        return !list.isOutput(path)
                && paths.stream().anyMatch(wanted -> path.startsWith(wanted) || wanted.startsWith(path));
    }

    /** Keeps out of folders such as .git, which would use up the system's watches. */
    private void visitFolders(Path start, FileTreeVisitor.Callback onFolder) throws IOException {
        new TolerantVisitor() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                if (!matters(folder)) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                onFolder.call(folder);
                return FileVisitResult.CONTINUE;
            }
        }.walk(start);
    }

    /** An event only says that it is time to look, so a lost or failed one counts as any other. */
    private final class Listener implements DirectoryChangeListener {
        @Override
        public void onEvent(DirectoryChangeEvent event) {
            if (event.eventType() == DirectoryChangeEvent.EventType.OVERFLOW || matters(event.path())) {
                events.release();
            }
        }

        @Override
        public void onException(Exception failure) {
            events.release();
        }
    }
}
