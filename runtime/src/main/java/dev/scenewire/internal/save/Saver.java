package dev.scenewire.internal.save;

import dev.scenewire.SaveException;
import dev.scenewire.internal.Exits;
import dev.scenewire.internal.memory.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Saves a table's committed edits, on a thread that lives only while there is work. A shutdown hook is registered for
 * just as long.
 *
 * <p>It also holds the file's lock for updates: from before an update reads its key until its result is in the file.
 * Later updates share that hold, unless another process is waiting. They then wait until that process has had the lock.
 */
final class Saver {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long IDLE_POLL_MILLIS = 50;

    private final SaveFile file;
    private final SharedTable table;
    private @Nullable Thread thread;
    private @Nullable Thread hook;
    private boolean stopped;
    private volatile boolean exiting;

    private long nextSaveNanos = System.nanoTime();
    private long savedCommit;
    private long flushesAsked;
    private long flushesTried;
    private long failures;
    private @Nullable Throwable lastFailure;
    private volatile @Nullable String problem;

    private final List<Transaction> awaitingLock = new ArrayList<>();
    private final List<Transaction> updating = new ArrayList<>();

    /** The lock is kept until this commit is saved. */
    private long lastUpdateCommit;

    /** Whether the lock is held, and the table has what the file has. */
    private boolean tableIsCurrent;

    private boolean yielding;

    Saver(SaveFile file, SharedTable table) {
        this.file = file;
        this.table = table;
    }

    /** To be called after each edit and each commit. */
    synchronized void wake() {
        if (thread == null) {
            Thread started = new Thread(this::run, "scenewire-save");
            // A disk that stays full must not keep the JVM alive.
            started.setDaemon(true);
            started.start();
            thread = started;
            hook = new Thread(this::saveAtExit, "scenewire-save-at-exit");
            exiting |= !Exits.addHook(hook);
        }
        notifyAll();
    }

    /** Whether the JVM is shutting down, so that it may halt as soon as the caller's thread is done. */
    boolean isExiting() {
        return exiting;
    }

    /** Why edits are still unsaved after an attempt, with the fix, or null. */
    @Nullable
    String problem() {
        return problem;
    }

    /** Waits until this commit is on the disk, and throws if one more attempt fails. */
    synchronized void flush(long commit) {
        if (savedCommit >= commit) {
            return;
        }
        long flush = ++flushesAsked;
        wake();
        try (Wait wait = new Wait()) {
            while (savedCommit < commit && flushesTried < flush) {
                wait.poll(this);
            }
        }
        if (savedCommit < commit) {
            throw failure("Memory could not be saved to ");
        }
    }

    /** Runs a short action once no other process can write. That lasts until {@link #endUpdates} and its save. */
    synchronized <T extends @Nullable Object> T withFileLocked(Transaction updater, Supplier<T> action) {
        try (Wait wait = new Wait()) {
            while (!updating.contains(updater)) {
                long failuresBefore = failures;
                awaitingLock.add(updater);
                admitUpdates();
                wake();
                while (awaitingLock.contains(updater)) {
                    wait.poll(this);
                }
                if (!updating.contains(updater) && failures != failuresBefore) {
                    throw failure("Memory could not be updated in ");
                }
            }
        }
        return action.get();
    }

    /** Commits the updater's edits, and lets the lock go once they are saved. */
    synchronized void endUpdates(Transaction updater) {
        if (updating.remove(updater)) {
            table.commit(updater);
            lastUpdateCommit = table.lastCommit();
            notifyAll();
        }
    }

    /** Gives up on what is still unsaved, and waits until the thread has let go of the file. */
    synchronized void stop() {
        stopped = true;
        notifyAll();
        try (Wait wait = new Wait()) {
            while (thread != null) {
                wait.poll(this);
            }
        }
    }

    private void run() {
        while (awaitWork()) {
            try {
                file.whileLocked(this::serve);
            } catch (IOException | InterruptedException | RuntimeException | Error failure) {
                failToLock(failure);
            }
        }
    }

    private synchronized boolean awaitWork() {
        while (!stopped) {
            if (isSaveDue() || !awaitingLock.isEmpty()) {
                return true;
            } else if (!table.hasOpenEdits() && !table.hasCommittedEdits() && isPauseOver()) {
                break;
            }
            try {
                wait(IDLE_POLL_MILLIS);
            } catch (InterruptedException interrupt) {
                // The edits are still owed, and a thread that stays interrupted cannot use a channel.
            }
        }
        thread = null;
        Exits.removeHook(Objects.requireNonNull(hook));
        notifyAll();
        return false;
    }

    private void serve(SaveLock lock) throws IOException {
        attempt();
        try (Wait otherProcess = new Wait()) {
            while (keepsLock(lock.isAwaited(), otherProcess)) {
                if (needsAttempt()) {
                    attempt();
                }
            }
        }
    }

    private synchronized boolean keepsLock(boolean awaited, Wait otherProcess) {
        // While saving fails, the lock stays: another process would build on a file that lacks this one's updates.
        yielding = awaited && problem == null;
        if (!yielding) {
            otherProcess.restart();
            admitUpdates();
        } else if (otherProcess.hasLasted(TickLock.STALL_SECONDS * 1000L)) {
            List.copyOf(updating).forEach(this::endUpdates);
        }
        if (stopped || (updating.isEmpty() && savedCommit >= lastUpdateCommit)) {
            tableIsCurrent = false;
            yielding = false;
            return false;
        } else if (!needsAttempt()) {
            otherProcess.poll(this);
        }
        return true;
    }

    private synchronized boolean needsAttempt() {
        return isSaveDue() || (!tableIsCurrent && !awaitingLock.isEmpty());
    }

    /** An update joins those under way even while yielding, as it may be nested in one of their ticks. */
    private void admitUpdates() {
        if (tableIsCurrent && !awaitingLock.isEmpty() && (!yielding || !updating.isEmpty())) {
            updating.addAll(awaitingLock);
            awaitingLock.clear();
            notifyAll();
        }
    }

    private boolean isSaveDue() {
        // Writes between ticks wait a moment for the next tick to commit them, so that they are saved together.
        long now = System.nanoTime();
        table.commitWhere(open -> open.ticker == null && now - open.firstEditNanos >= PAUSE_NANOS);
        return table.hasCommittedEdits() && (isPauseOver() || yielding || flushesTried < flushesAsked);
    }

    private boolean isPauseOver() {
        return System.nanoTime() - nextSaveNanos >= 0;
    }

    /** Reads the file, and writes it if a save is due. The caller holds the file's lock. */
    private void attempt() {
        long flushes;
        synchronized (this) {
            flushes = flushesAsked;
        }
        Table content;
        try {
            content = table.refresh(file);
        } catch (RuntimeException | Error failure) {
            failToRead(failure, flushes);
            return;
        }
        SharedTable.Batch batch;
        synchronized (this) {
            tableIsCurrent = true;
            admitUpdates();
            if (!isSaveDue()) {
                return;
            }
            flushes = flushesAsked;
            batch = table.takeCommitted();
        }
        try {
            succeed(file.write(content, batch.edits()), batch, flushes);
        } catch (IOException | RuntimeException | Error failure) {
            table.putBack(batch);
            fail(failure, flushes);
        }
    }

    private synchronized void succeed(Table content, SharedTable.Batch batch, long flushes) {
        table.saved(content);
        savedCommit = batch.lastCommit();
        flushesTried = flushes;
        problem = null;
        nextSaveNanos = System.nanoTime() + PAUSE_NANOS;
        notifyAll();
    }

    /** The lock was tried until just now, so this also answers the flushes that were asked for meanwhile. */
    private synchronized void failToLock(Throwable failure) {
        yielding = false;
        failToRead(failure, flushesAsked);
    }

    private synchronized void failToRead(Throwable failure, long flushes) {
        tableIsCurrent = false;
        awaitingLock.clear();
        fail(failure, flushes);
    }

    private synchronized void fail(Throwable failure, long flushes) {
        failures++;
        lastFailure = failure;
        flushesTried = flushes;
        if (table.hasCommittedEdits()) {
            problem = describe(failure);
            nextSaveNanos = System.nanoTime() + RETRY_NANOS;
        }
        notifyAll();
    }

    private SaveException failure(String start) {
        Throwable cause = Objects.requireNonNull(lastFailure);
        return new SaveException(start + file + ". " + describe(cause), cause);
    }

    /** Lets running ticks end first. A tick that called {@code System.exit} has made all its changes. */
    private synchronized void saveAtExit() {
        exiting = true;
        try (Wait ticks = new Wait()) {
            while (table.hasOpenEdits() && !ticks.hasLasted(TickLock.STALL_SECONDS * 1000L)) {
                table.commitWhere(open -> open.ticker == null || Exits.isExiting(open.ticker));
                ticks.poll(this);
            }
        }
        try {
            if (!stopped) {
                flush(table.lastCommit());
            }
        } catch (SaveException failure) {
            LoggerFactory.getLogger("dev.scenewire.Memory")
                    .error("[Scenewire] [Memory] {} The process ends without its last changes.", failure.getMessage());
        }
    }

    private static String describe(Throwable failure) {
        if (failure instanceof SaveException) {
            return String.valueOf(failure.getMessage());
        }
        return failure instanceof IOException
                ? failure + ". Check that the disk has room, that the folder is writable and that no other program"
                        + " holds the file."
                : failure + ".";
    }
}
