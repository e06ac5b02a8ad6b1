package dev.scenewire.internal.save;

import dev.scenewire.SaveException;
import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.platform.Storage;
import dev.scenewire.internal.platform.Threads;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Saves a table's committed edits, on a thread that lives only while there is work. A shutdown hook is registered for
 * just as long.
 *
 * <p>It also holds the file's lock for updates: from before an update reads its key until its result is in the file.
 * That save is made as soon as the update's tick ends. Updates that come meanwhile share the hold, unless another
 * process is waiting. They then wait until that process has had the lock.
 */
final class Saver {
    private static final long PAUSE_NANOS = 250_000_000;
    private static final long RETRY_NANOS = 1_000_000_000;
    private static final long IDLE_POLL_MILLIS = 50;

    /** Held whole, so that {@link OpenSaves} still finds it while there is work, even if its worlds are collected. */
    private final SharedSave save;

    private final SaveFile file;
    private final SharedTable table;
    private final Threads threads = Platform.threads();
    private boolean running;
    private Runnable removeHook = () -> {};
    private boolean stopped;
    private volatile boolean exiting;

    private long nextSaveNanos;
    private long savedCommit;
    private long flushesAsked;
    private long flushesTried;
    private @Nullable Throwable lastFailure;
    private volatile @Nullable String problem;

    /** The latest transactions to have asked for the file's lock, and to have been given it. */
    private long asking;

    private long admitted;

    /** Whether the admitted transaction was still running when last seen. */
    private boolean updating;

    /** The lock is kept until this commit is saved. */
    private long lastUpdateCommit;

    /** Whether the lock is held, and the table has what the file has. */
    private boolean tableIsCurrent;

    /** Whether the lock is to go to a waiting process as soon as it can. */
    private volatile boolean yielding;

    Saver(SharedSave save) {
        this.save = save;
        file = save.file;
        table = save.table;
    }

    /** To be called after each edit and each commit. */
    synchronized void wake() {
        if (!running) {
            // A disk that stays full must not keep the JVM alive.
            threads.startDaemon("scenewire-save", this::run);
            running = true;
            // Writes between ticks are committed one by one, and those that come together are best saved together.
            nextSaveNanos = Platform.nanoTime() + PAUSE_NANOS;
            try {
                removeHook = threads.addShutdownHook("scenewire-save-at-exit", this::saveAtExit);
            } catch (IllegalStateException shuttingDown) {
                exiting = true;
            }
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

    /** Waits until this commit is on the disk, and throws if one more attempt fails. A {@link #stop} ends the wait. */
    synchronized void flush(long commit) {
        if (savedCommit >= commit || stopped) {
            return;
        }
        long flush = ++flushesAsked;
        wake();
        try (Wait wait = new Wait()) {
            while (savedCommit < commit && flushesTried < flush && !stopped) {
                wait.poll(this);
            }
        }
        if (savedCommit < commit && !stopped) {
            throw failure("Memory could not be saved to ");
        }
    }

    /** Waits until no other process can write. That lasts until the transaction has ended and is saved. */
    synchronized void lockFileFor(long transaction) {
        asking = Math.max(asking, transaction);
        admitUpdate();
        wake();
        try (Wait wait = new Wait()) {
            while (admitted < transaction) {
                if (asking < transaction) {
                    throw failure("Memory could not be updated in ");
                }
                wait.poll(this);
            }
        }
    }

    /** Gives up on what is still unsaved, and waits until the thread has let go of the file. */
    synchronized void stop() {
        stopped = true;
        notifyAll();
        try (Wait wait = new Wait()) {
            while (running) {
                wait.poll(this);
            }
        }
    }

    private void run() {
        while (awaitWork()) {
            try {
                if (!skipUnchangedSave()) {
                    file.whileLocked(this::serve);
                }
            } catch (IOException | InterruptedException | RuntimeException | Error failure) {
                failToLock(failure);
            }
        }
    }

    private synchronized boolean awaitWork() {
        while (!stopped) {
            if (isSaveDue() || asking > admitted) {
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
        running = false;
        removeHook.run();
        notifyAll();
        return false;
    }

    /** A game that sets the same values again and again needs only a look at the file, and so no lock. */
    private boolean skipUnchangedSave() {
        long flushes;
        long commit;
        synchronized (this) {
            if (asking > admitted || !table.isFileUpToDate()) {
                return false;
            }
            flushes = flushesAsked;
            commit = table.lastCommit();
        }
        table.refresh(file);
        if (!table.dropIfSaved(commit)) {
            return false;
        }
        noteSaved(commit, flushes);
        return true;
    }

    private void serve(Storage.Lock lock) throws IOException {
        attempt();
        try (Wait otherProcess = new Wait()) {
            while (keepsLock(lock.isAwaited(), otherProcess)) {
                if (yielding) {
                    lock.sendHeartbeat();
                }
                if (needsAttempt()) {
                    attempt();
                }
            }
        }
    }

    private synchronized boolean keepsLock(boolean awaited, Wait otherProcess) {
        // While saving fails, the lock stays: another process would build on a file that lacks this one's updates.
        yielding = awaited && problem == null;
        admitUpdate();
        if (!yielding) {
            otherProcess.restart();
        } else if (updating && otherProcess.hasLasted(save.limitSeconds * 1000L)) {
            save.tickLock.rollBack(admitted, save.tickLock.keptWaiting("another process"));
        }
        if (stopped || (!updating && savedCommit >= lastUpdateCommit)) {
            tableIsCurrent = false;
            yielding = false;
            return false;
        } else if (!needsAttempt()) {
            otherProcess.poll(this);
        }
        return true;
    }

    private synchronized boolean needsAttempt() {
        return isSaveDue() || (!tableIsCurrent && asking > admitted);
    }

    /** Notes the end of the last updating transaction, and lets the next one begin if it may. */
    private void admitUpdate() {
        if (updating && save.tickLock.transaction() != admitted) {
            updating = false;
            lastUpdateCommit = table.lastCommit();
        }
        if (tableIsCurrent && asking > admitted && !yielding) {
            admitted = asking;
            updating = true;
            notifyAll();
        }
    }

    private boolean isSaveDue() {
        boolean holdsUpLock = savedCommit < lastUpdateCommit && problem == null;
        return table.hasCommittedEdits() && (isPauseOver() || holdsUpLock || flushesTried < flushesAsked);
    }

    private boolean isPauseOver() {
        return Platform.nanoTime() - nextSaveNanos >= 0;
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
            admitUpdate();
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
        noteSaved(batch.lastCommit(), flushes);
    }

    private synchronized void noteSaved(long commit, long flushes) {
        flushesTried = flushes;
        savedCommit = commit;
        problem = null;
        nextSaveNanos = Platform.nanoTime() + PAUSE_NANOS;
        notifyAll();
    }

    /** The lock was tried until just now, so this also answers the flushes that were asked for meanwhile. */
    private synchronized void failToLock(Throwable failure) {
        yielding = false;
        failToRead(failure, flushesAsked);
    }

    private synchronized void failToRead(Throwable failure, long flushes) {
        tableIsCurrent = false;
        asking = admitted;
        fail(failure, flushes);
    }

    private synchronized void fail(Throwable failure, long flushes) {
        lastFailure = failure;
        flushesTried = flushes;
        if (table.hasCommittedEdits()) {
            problem = describe(failure);
            nextSaveNanos = Platform.nanoTime() + RETRY_NANOS;
        }
        notifyAll();
    }

    private SaveException failure(String start) {
        Throwable cause = Objects.requireNonNull(lastFailure);
        return new SaveException(start + file + ". " + describe(cause), cause);
    }

    private void saveAtExit() {
        exiting = true;
        if (table.hasOpenEdits()) {
            // Whoever gets the lock has waited for the running tick, and has committed it or rolled it back.
            TickLock.Holder holder = new TickLock.Holder();
            save.tickLock.acquire(holder, false);
            save.tickLock.release(holder);
        }
        try {
            flush(table.lastCommit());
        } catch (SaveException failure) {
            SaveLog.error(failure.getMessage() + " The process ends without its last changes.");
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
