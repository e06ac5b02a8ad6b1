package dev.scenewire.internal.save;

import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.memory.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The values that a file's worlds see: the file as it was last read, then the committed edits, then the open edits of
 * the thread that holds the {@link TickLock}.
 */
final class SharedTable {
    /** Committed edits on their way to the file, up to and including the commit with this number. */
    record Batch(Map<String, Edit> edits, long lastCommit) {}

    private final Table values = new Table();
    private final Table committedValues = new Table();
    private final Map<String, Edit> open = new HashMap<>();

    /** Weak, as a listener leads to its world. The world holds the listener. */
    private final Map<Consumer<String>, Boolean> listeners = new WeakHashMap<>();

    private Map<String, Edit> committed = new HashMap<>();
    private long commits;

    /** The file's content as last read or written. Never changed, so it can be compared outside the monitor. */
    private volatile @Nullable Table stored;

    private boolean writing;

    synchronized @Nullable Value get(String name) {
        return values.get(name);
    }

    synchronized @Nullable Value getCommitted(String name) {
        return committedValues.get(name);
    }

    /**
     * Returns whether the value changed. Listeners other than the writer's own hear of that. An edit that changes nothing
     * here is kept too, because another process may have changed the key in the file.
     *
     * @param check is given the value so far, and throws to refuse the write
     */
    synchronized boolean write(String name, Edit edit, Consumer<@Nullable Value> check, Consumer<String> ownListener) {
        Value before = values.get(name);
        if (edit.seed() && before != null) {
            return false;
        }
        check.accept(before);
        SaveFormat.requireRoom(values, name, edit.value());
        open.merge(name, edit, Edit::then);
        if (Objects.equals(before, edit.value())) {
            return false;
        }
        values.put(name, edit.value());
        announce(name, ownListener);
        return true;
    }

    /** Makes the open edits part of the next save. */
    synchronized void commit() {
        if (!open.isEmpty()) {
            open.keySet().forEach(name -> committedValues.put(name, values.get(name)));
            addTo(committed, open);
            open.clear();
            commits++;
        }
    }

    synchronized void rollBack() {
        for (String name : open.keySet()) {
            show(name, committedValues.get(name));
        }
        open.clear();
    }

    synchronized long lastCommit() {
        return commits;
    }

    synchronized long nextCommit() {
        return commits + 1;
    }

    synchronized boolean hasCommittedEdits() {
        return !committed.isEmpty();
    }

    synchronized boolean hasOpenEdits() {
        return !open.isEmpty();
    }

    /** Whether the committed edits would leave the file as it was when last read. */
    synchronized boolean isFileUpToDate() {
        return !Edit.changeAny(committed, Objects.requireNonNull(stored));
    }

    /** Forgets the committed edits if they end with this commit and the file has their values. Returns whether it did. */
    synchronized boolean dropIfSaved(long lastCommit) {
        boolean saved = commits == lastCommit && isFileUpToDate();
        if (saved) {
            committed.clear();
        }
        return saved;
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
            Value committedValue = Edit.after(committed.get(name), content.get(name));
            committedValues.put(name, committedValue);
            if (before == null) {
                values.put(name, committedValue);
            } else {
                show(name, Edit.after(open.get(name), committedValue));
            }
        }
        return true;
    }

    private void show(String name, @Nullable Value value) {
        if (!Objects.equals(values.put(name, value), value)) {
            announce(name, null);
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
