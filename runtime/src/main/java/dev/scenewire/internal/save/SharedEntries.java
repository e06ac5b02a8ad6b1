package dev.scenewire.internal.save;

import dev.scenewire.Log;
import dev.scenewire.SaveException;
import dev.scenewire.internal.memory.Value;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One world's use of a {@link SharedSave}: when it locks, when it commits and when it waits for the disk. */
final class SharedEntries implements Entries {
    private final SharedSave save;
    private final SharedTable table;
    private final Consumer<String> listener;
    private final BiConsumer<Log.Level, String> log;
    private final Transaction transaction = new Transaction();
    private final TickLock.Holder holder = new TickLock.Holder();
    private boolean loaded;
    private boolean inTick;

    /** Whether the transaction has begun. A tick that uses no persistent key touches nothing that is shared. */
    private boolean active;

    private boolean updated;
    private boolean hasWritten;
    private boolean failing;
    private boolean warnedOfStall;
    private boolean closed;

    /** The listener gets the names that others change, on their threads and under the table's monitor. */
    SharedEntries(SaveFile file, Consumer<String> listener, BiConsumer<Log.Level, String> log) {
        save = OpenSaves.open(file);
        table = save.table;
        this.listener = listener;
        this.log = log;
    }

    void listen() {
        table.addListener(listener);
    }

    @Override
    public @Nullable Value peek(String name) {
        return loaded ? table.peek(name) : null;
    }

    @Override
    public @Nullable Value read(String name) {
        load();
        // A world that only watches between ticks would otherwise delay the others again with each get.
        if (closed || (!inTick && holder.onlyWatches())) {
            return table.peek(name);
        }
        lock();
        return table.read(transaction, inTick, name);
    }

    @Override
    public boolean write(String name, Edit edit, Consumer<@Nullable Value> check) {
        load();
        lock();
        boolean changed;
        try {
            changed = writeToTable(name, edit, check);
        } finally {
            holder.noteWrite();
            if (!inTick && !table.hasReads(transaction)) {
                save.tickLock.release(holder);
            }
        }
        if (!inTick) {
            if (save.saver.isExiting()) {
                endTransaction();
            }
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
        endTransaction();
        inTick = true;
    }

    void endTick() {
        inTick = false;
        endTransaction();
        if (hasWritten) {
            logProgress();
        }
    }

    void flush() {
        table.commitWhere(open -> open.equals(transaction) || open.ticker == null);
        save.saver.flush(table.lastCommit());
    }

    /** Waits until this world's edits are on the disk, and throws if one more attempt fails. */
    void close() {
        closed = true;
        inTick = false;
        table.removeListener(listener);
        try {
            endTransaction();
            save.saver.flush(table.lastCommitOf(transaction));
        } finally {
            if (OpenSaves.close(save)) {
                save.saver.stop();
            }
        }
    }

    /** The function is game code, so it runs outside the monitors, and may stall until both locks are taken away. */
    private boolean updateInTick(String name, Function<@Nullable Value, Value> function) {
        load();
        lockForUpdate();
        Value given = save.saver.withFileLocked(transaction, () -> table.read(transaction, true, name));
        Edit edit = new Edit(function.apply(given), false);
        lockForUpdate();
        Consumer<@Nullable Value> isUnchanged = now -> {
            if (!Objects.equals(given, now)) {
                throw changedDuringUpdate(name);
            }
        };
        return save.saver.withFileLocked(transaction, () -> {
            // An outdated read is no reason to refuse if the key is back at the value that the function was given.
            table.read(transaction, true, name);
            return writeToTable(name, edit, isUnchanged);
        });
    }

    /** The wait for another process can cost this world the tick lock, so that is taken on both sides of it. */
    private void lockForUpdate() {
        lock();
        updated = true;
        save.saver.withFileLocked(transaction, () -> true);
        lock();
    }

    private boolean writeToTable(String name, Edit edit, Consumer<@Nullable Value> check) {
        boolean changed = table.write(transaction, inTick, name, edit, check, listener);
        if (changed) {
            hasWritten = true;
            save.saver.wake();
        }
        return changed;
    }

    /** A failure is not remembered, so a game can move a damaged file away and go on. */
    private void load() {
        if (!loaded) {
            table.load(save.file);
            loaded = true;
        }
    }

    private void lock() {
        active = true;
        Thread stalled = save.tickLock.acquire(holder, inTick);
        if (stalled != null && !warnedOfStall) {
            warnedOfStall = true;
            log.accept(
                    Log.Level.WARNING,
                    "This world waited " + TickLock.STALL_SECONDS + " s for another world's tick, on the thread '"
                            + stalled.getName() + "', which uses " + save.file + " too. Move slow work out of such"
                            + " ticks, or give each world its own file. This is logged once.");
        }
    }

    private void endTransaction() {
        if (!active) {
            return;
        }
        active = false;
        boolean committed = table.end(transaction);
        if (updated) {
            updated = false;
            save.saver.endUpdates(transaction);
        }
        save.tickLock.release(holder);
        if (committed) {
            save.saver.wake();
            if (save.saver.isExiting() && save.saver.problem() == null && !closed) {
                saveBeforeHalt();
            }
        }
    }

    private void saveBeforeHalt() {
        try {
            save.saver.flush(table.lastCommitOf(transaction));
        } catch (SaveException failure) {
            logProgress();
        }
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

    private static SaveException changedDuringUpdate(String name) {
        return new SaveException(
                "The persistent key '" + name + "' was not updated, as it changed while the function ran. Have the"
                        + " function only compute the new value, in less than " + TickLock.STALL_SECONDS + " s.",
                null);
    }
}
