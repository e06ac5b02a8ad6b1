package dev.scenewire.internal.save;

import dev.scenewire.SaveException;
import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.memory.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The values that a file's worlds see: the file as it was last read, then the committed edits, then the open ones. */
final class SharedTable {
    /** Committed edits on their way to the file, up to and including the commit with this number. */
    record Batch(Map<String, Edit> edits, long lastCommit) {}

    private final Table values = new Table();
    private final List<Transaction> open = new ArrayList<>();

    /** Weak, as a listener leads to its world. The world holds the listener. */
    private final Map<Consumer<String>, Boolean> listeners = new WeakHashMap<>();

    private Map<String, Edit> committed = new HashMap<>();
    private long commits;

    /** The file's content as last read or written. Never changed, so it can be compared outside the monitor. */
    private volatile @Nullable Table stored;

    private boolean writing;

    synchronized @Nullable Value peek(String name) {
        return values.get(name);
    }

    synchronized @Nullable Value read(Transaction reader, boolean inTick, String name) {
        begin(reader, inTick);
        reader.noteRead(name);
        return values.get(name);
    }

    /**
     * Returns whether the value changed. Listeners other than the writer's own hear of that.
     *
     * @param check is given the value so far, and throws to refuse the write
     */
    synchronized boolean write(
            Transaction writer,
            boolean inTick,
            String name,
            Edit edit,
            Consumer<@Nullable Value> check,
            Consumer<String> ownListener) {
        begin(writer, inTick);
        Value before = values.get(name);
        if (!inTick) {
            writer.forgetRead(name);
        }
        if (edit.seed() && before != null) {
            return false;
        } else if (inTick && writer.isOutdated(name) && !edit.seed()) {
            throw new SaveException(
                    "The persistent key '" + name + "' was not changed, as another world has changed it since this"
                            + " tick got it. That takes a tick which lasts over " + TickLock.STALL_SECONDS
                            + " s, or which runs the other world. Get it again first, or use memory.update.",
                    null);
        }
        check.accept(before);
        if (Objects.equals(before, edit.value())) {
            return false;
        }
        SaveFormat.requireRoom(values, name, edit.value());
        orderAfterOthers(writer, name);
        if (writer.edits.isEmpty()) {
            writer.firstEditNanos = System.nanoTime();
        }
        writer.edits.merge(name, edit, Edit::then);
        values.put(name, edit.value());
        announce(name, ownListener);
        return true;
    }

    synchronized boolean hasReads(Transaction transaction) {
        return transaction.hasReads();
    }

    /** Commits and forgets all that it did. Returns whether it had edits. */
    synchronized boolean end(Transaction transaction) {
        transaction.forgetReads();
        open.remove(transaction);
        return commit(transaction);
    }

    /** Makes its edits so far part of the next save. Returns whether there were any. */
    synchronized boolean commit(Transaction transaction) {
        if (transaction.edits.isEmpty()) {
            return false;
        }
        addTo(committed, transaction.edits);
        transaction.edits.clear();
        transaction.lastCommit = ++commits;
        return true;
    }

    synchronized void commitWhere(Predicate<Transaction> isOver) {
        for (Transaction transaction : open) {
            if (!transaction.edits.isEmpty() && isOver.test(transaction)) {
                commit(transaction);
            }
        }
    }

    synchronized long lastCommit() {
        return commits;
    }

    synchronized long lastCommitOf(Transaction transaction) {
        return transaction.lastCommit;
    }

    synchronized boolean hasCommittedEdits() {
        return !committed.isEmpty();
    }

    synchronized boolean hasOpenEdits() {
        return open.stream().anyMatch(transaction -> !transaction.edits.isEmpty());
    }

    /** The saver must follow this with {@link #saved} or {@link #putBack}. */
    synchronized Batch takeCommitted() {
        Batch batch = new Batch(committed, commits);
        committed = new HashMap<>();
        writing = true;
        return batch;
    }

    synchronized void saved(Table content) {
        stored = content;
        writing = false;
    }

    synchronized void putBack(Batch batch) {
        addTo(batch.edits, committed);
        committed = batch.edits;
        writing = false;
    }

    /** Reads the file and takes in what other processes have saved. Returns its content, which must not be changed. */
    Table refresh(SaveFile file) {
        while (true) {
            Table before = stored;
            Table content = file.read();
            if (adopt(before, content, differences(before, content))) {
                return content;
            }
        }
    }

    /** For a world's first use. Unlike the saver it holds no file lock, so it leaves a newer reading in place. */
    void load(SaveFile file) {
        Table before = stored;
        Table content = file.read();
        Set<String> changed = differences(before, content);
        if (before == null || !changed.isEmpty()) {
            adopt(before, content, changed);
        }
    }

    synchronized void addListener(Consumer<String> listener) {
        listeners.put(listener, true);
    }

    synchronized void removeListener(Consumer<String> listener) {
        listeners.remove(listener);
    }

    /** Returns false, and does nothing, if the file has been read or written since {@code before}. */
    @SuppressWarnings("ReferenceEquality") // Each reading of the file is a table of its own.
    private synchronized boolean adopt(@Nullable Table before, Table content, Set<String> changed) {
        if (stored != before || writing) {
            return false;
        }
        stored = content;
        for (String name : changed) {
            Value shown = values.put(name, content.get(name));
            reapply(committed, name);
            open.forEach(transaction -> reapply(transaction.edits, name));
            if (before != null && !Objects.equals(shown, values.get(name))) {
                announce(name, null);
            }
        }
        return true;
    }

    private void reapply(Map<String, Edit> edits, String name) {
        Edit edit = edits.get(name);
        if (edit != null) {
            edit.applyTo(values, name);
        }
    }

    private void begin(Transaction transaction, boolean inTick) {
        transaction.ticker = inTick ? Thread.currentThread() : null;
        if (!open.contains(transaction)) {
            open.add(transaction);
        }
    }

    /** The new value may build on another world's open edit, so that world's edits must not be saved later than it. */
    private void orderAfterOthers(Transaction writer, String name) {
        for (Transaction other : open) {
            if (!other.equals(writer)) {
                other.noteOthersWrite(name);
                if (other.edits.containsKey(name)) {
                    commit(other);
                }
            }
        }
    }

    private void announce(String name, @Nullable Consumer<String> except) {
        for (Consumer<String> listener : listeners.keySet()) {
            if (!listener.equals(except)) {
                listener.accept(name);
            }
        }
    }

    private static Set<String> differences(@Nullable Table before, Table after) {
        if (before == null) {
            return after.names();
        }
        Set<String> names = new HashSet<>();
        for (Table side : List.of(before, after)) {
            for (String name : side.names()) {
                if (!Objects.equals(before.get(name), after.get(name))) {
                    names.add(name);
                }
            }
        }
        return names;
    }

    private static void addTo(Map<String, Edit> earlier, Map<String, Edit> later) {
        later.forEach((name, edit) -> earlier.merge(name, edit, Edit::then));
    }
}
