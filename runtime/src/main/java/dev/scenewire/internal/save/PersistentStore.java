package dev.scenewire.internal.save;

import dev.scenewire.Log;
import dev.scenewire.SaveException;
import dev.scenewire.internal.memory.Declaration;
import dev.scenewire.internal.memory.Store;
import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.memory.Value;
import dev.scenewire.internal.wire.Violation;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One world's view of its save: the file as it was on first use, and its own edits. For the thread that ticks. */
public final class PersistentStore implements Store {
    private final @Nullable Supplier<Path> place;
    private final BiConsumer<Log.Level, String> log;
    private final Map<String, Edit> edits = new HashMap<>();
    private @Nullable Path path;
    private @Nullable Table table;
    private @Nullable Saver saver;
    private boolean failing;
    private boolean closed;

    /** Without a place, values last as long as the world. */
    public PersistentStore(@Nullable Supplier<Path> place, BiConsumer<Log.Level, String> log) {
        this.place = place;
        this.log = log;
    }

    /** Found late, so that a place which this machine lacks does not stop a game that never saves. */
    public @Nullable Path path() {
        if (path == null && place != null) {
            path = place.get();
        }
        return path;
    }

    @Override
    public @Nullable Object find(Declaration key) {
        Value value = table().get(key.name());
        try {
            return value == null ? null : key.decode(value);
        } catch (Violation violation) {
            throw mismatch(key, String.valueOf(violation.getMessage()));
        }
    }

    @Override
    public boolean holds(String name) {
        return table != null && table.get(name) != null;
    }

    @Override
    public boolean put(Declaration key, Object value, boolean seed) {
        Value before = table().get(key.name());
        if (before != null && !key.hasKindOf(before)) {
            throw mismatch(key, "it is " + before.kind());
        }
        Value now = key.encode(value);
        if (now.equals(before)) {
            return false;
        }
        long bytes = table().bytesWith(key.name(), now);
        if (bytes > SaveFormat.MOST_ENTRY_BYTES) {
            throw new IllegalStateException("The " + key + " does not fit. " + SaveFile.tooLarge(bytes));
        }
        edit(key.name(), new Edit(now, seed));
        return true;
    }

    @Override
    public boolean remove(String name) {
        boolean present = table().get(name) != null;
        if (present) {
            edit(name, new Edit(null, false));
        }
        return present;
    }

    /** Hands over a whole tick's edits, so that no save holds half of them, and logs how saving goes. */
    public void endTick() {
        if (saver == null) {
            return;
        }
        submitTo(saver);
        String problem = saver.problem();
        if (problem != null && !failing) {
            log.accept(Log.Level.ERROR, notSaved(problem) + " The last save is kept, and saving is tried each second.");
        } else if (problem == null && failing) {
            log.accept(Log.Level.INFO, "Memory is saved to " + path + " again.");
        }
        failing = problem != null;
    }

    /** Waits until every edit is on the disk, or has failed once more. */
    public void close() {
        closed = true;
        if (saver != null) {
            submitTo(saver);
            saver.close();
            String problem = saver.problem();
            if (problem != null) {
                log.accept(
                        Log.Level.ERROR,
                        notSaved(problem) + " The world has closed, so its changes since the last save are lost.");
            }
        }
    }

    private void submitTo(Saver target) {
        if (!edits.isEmpty()) {
            target.submit(edits);
            edits.clear();
        }
    }

    private void edit(String name, Edit edit) {
        if (closed) {
            throw new IllegalStateException("A change to the persistent key '" + name
                    + "' cannot be saved, as its world is closed. Make it in onDestroy() at the latest.");
        }
        table().put(name, edit.value());
        if (saver != null) {
            edits.merge(name, edit, Edit::then);
        }
    }

    /** A failure is not remembered, so a game can move a damaged file away and go on. */
    private Table table() {
        if (table == null) {
            Path found = path();
            SaveFile file = found == null ? null : new SaveFile(found);
            table = file == null ? new Table() : file.read();
            saver = file == null ? null : new Saver(file);
        }
        return table;
    }

    private String notSaved(String problem) {
        return "Memory could not be saved to " + path + ". " + problem;
    }

    private SaveException mismatch(Declaration key, String why) {
        return new SaveException(
                "The " + key + " cannot use the value under its name" + (path == null ? "" : " in " + path) + ": " + why
                        + ". Use the type that saved it, rename the key, or remove it first.",
                null);
    }
}
