package dev.scenewire.internal.save;

import dev.scenewire.Log;
import dev.scenewire.SaveException;
import dev.scenewire.internal.memory.Value;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One world's use of a {@link SharedSave}: when it locks, when it commits and when it waits for the disk. */
final class SharedEntries implements Entries {
    private final SharedSave save;
    private final SharedTable table;
    private final TickLock lock;
    private final Consumer<String> listener;
    private final BiConsumer<Log.Level, String> log;
    private final TickLock.Holder holder = new TickLock.Holder();

    /** Keys that were read since the last tick and not yet written. The lock is kept a moment for their writes. */
    private final Set<String> readBetweenTicks = new HashSet<>();

    private boolean loaded;
    private boolean inTick;

    /** Whether it may hold the lock. A tick that uses no persistent key touches nothing that is shared. */
    private boolean active;

    /** Whether the saver has yet to hear that a write or an update has ended. */
    private boolean owesSave;

    /** The number of the commit that has, or will have, this world's latest write. */
    private long lastCommit;

    private boolean failing;
    private boolean closed;

    /** The listener gets the names that others change, on their threads and under the table's monitor. */
    SharedEntries(SharedSave save, Consumer<String> listener, BiConsumer<Log.Level, String> log) {
        this.save = save;
        table = save.table;
        lock = save.tickLock;
        this.listener = listener;
        this.log = log;
    }

    void listen() {
        table.addListener(listener);
    }

    @Override
    public @Nullable Value peek(String name) {
        return loaded ? table.get(name) : null;
    }

    @Override
    public @Nullable Value read(String name) {
        load();
        synchronized (lock) {
            if (closed || holder.readsWithoutLock(inTick)) {
                return table.getCommitted(name);
            }
            acquire();
            if (!inTick) {
                readBetweenTicks.add(name);
            }
            return table.get(name);
        }
    }

    @Override
    public boolean write(String name, Edit edit, Consumer<@Nullable Value> check) {
        load();
        boolean changed;
        synchronized (lock) {
            acquire();
            try {
                changed = table.write(name, edit, check, listener);
                lastCommit = table.nextCommit();
            } finally {
                holder.noteWrite();
                if (!inTick) {
                    readBetweenTicks.remove(name);
                    lock.commitUnlessInTick();
                    if (readBetweenTicks.isEmpty()) {
                        lock.release(holder);
                    }
                }
            }
        }
        if (inTick) {
            owesSave = true;
            save.saver.wake();
        } else {
            requestSave();
            logProgress();
        }
        return changed;
    }

    @Override
    public boolean update(String name, Function<@Nullable Value, Value> function) {
        if (inTick) {
            return updateInTick(name, function);
        }
        beginTick();
        try {
            return updateInTick(name, function);
        } finally {
            endTick();
        }
    }

    void beginTick() {
        release();
        inTick = true;
    }

    void endTick() {
        inTick = false;
        release();
        if (owesSave) {
            owesSave = false;
            requestSave();
        }
        if (lastCommit > 0) {
            logProgress();
        }
    }

    void flush() {
        lock.commitSoFar(holder);
        save.saver.flush(table.lastCommit());
    }

    /** Waits until this world's edits are on the disk, and throws if one more attempt fails. */
    void close() {
        closed = true;
        inTick = false;
        table.removeListener(listener);
        try {
            String rollback = release();
            if (lastCommit > table.lastCommit()) {
                // This world closes inside another's tick, and shares that tick's transaction.
                lock.commitSoFar(holder);
            }
            flushOwnEdits();
            if (rollback != null) {
                throw new SaveException(rollback, null);
            }
        } finally {
            if (OpenSaves.close(save)) {
                save.saver.stop();
            }
        }
    }

    /** The function is game code, so it runs outside the monitors. */
    private boolean updateInTick(String name, Function<@Nullable Value, Value> function) {
        load();
        lockFile();
        Value given;
        synchronized (lock) {
            acquire();
            given = table.get(name);
        }
        return write(name, new Edit(function.apply(given), false), now -> {
            if (!Objects.equals(given, now)) {
                throw new SaveException(
                        "The persistent key '" + name + "' was not updated, as it changed while the function ran."
                                + " Have the function only compute the new value.",
                        null);
            }
        });
    }

    private void lockFile() {
        long transaction = acquire();
        owesSave = true;
        try {
            save.saver.lockFileFor(transaction);
        } catch (SaveException failure) {
            // The earlier changes may be one half of a transfer, and this update the other.
            if (table.hasOpenEdits()) {
                lock.rollBack(transaction, "one of its updates failed. " + failure.getMessage());
            }
            throw failure;
        }
    }

    /** A failure is not remembered, so a game can move a damaged file away and go on. */
    private void load() {
        if (!loaded) {
            table.load(save.file);
            loaded = true;
        }
    }

    private long acquire() {
        active = true;
        return lock.acquire(holder, inTick);
    }

    /** Returns why the tick was rolled back, or null. */
    private @Nullable String release() {
        if (!active) {
            return null;
        }
        active = false;
        readBetweenTicks.clear();
        return lock.release(holder);
    }

    /** During a shutdown this waits for the save, as the JVM may halt as soon as the caller's thread is done. */
    private void requestSave() {
        save.saver.wake();
        if (save.saver.isExiting() && save.saver.problem() == null) {
            try {
                flushOwnEdits();
            } catch (SaveException failure) {
                logProgress();
            }
        }
    }

    private void flushOwnEdits() {
        save.saver.flush(Math.min(lastCommit, table.lastCommit()));
    }

    private void logProgress() {
        String problem = save.saver.problem();
        if (problem != null && !failing) {
            log.accept(
                    Log.Level.ERROR,
                    "Memory could not be saved to " + save.file + ". " + problem
                            + " The last save is kept, and saving is tried each second.");
        } else if (problem == null && failing) {
            log.accept(Log.Level.INFO, "Memory is saved to " + save.file + " again.");
        }
        failing = problem != null;
    }
}
