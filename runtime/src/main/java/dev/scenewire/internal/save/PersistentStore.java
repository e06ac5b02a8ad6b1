package dev.scenewire.internal.save;

import dev.scenewire.Log;
import dev.scenewire.SaveException;
import dev.scenewire.WorldSettings;
import dev.scenewire.internal.memory.Declaration;
import dev.scenewire.internal.memory.Store;
import dev.scenewire.internal.memory.Value;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.stored.MigrationRules;
import dev.scenewire.internal.wire.Violation;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One world's persistent tier. It opens the file on first use, and converts values. Keys are used, and flushed, between
 * {@link #enter} and {@link #exit}.
 */
public final class PersistentStore implements Store, AutoCloseable {
    /** What the store needs of its world. It is one interface because each lambda would slow a cold start. */
    public interface Owner {
        void log(Log.Level level, String message);

        /** Runs a task in the world's next tick. Any thread may call it. */
        void post(Runnable task);

        /** Tells the world's subscribers of a key that another world or process has changed. */
        void announce(String name);

        /** Throws on a thread that may not use the world. */
        void requireThread();

        MigrationRules migration();
    }

    private final Owner owner;
    private final WorldSettings settings;
    private final String projectFile;
    private final int limitSeconds;
    private final WorldLock lock;
    private final Set<String> unannounced = Collections.synchronizedSet(new HashSet<>());
    private @Nullable Path path;
    private @Nullable UnsavedEntries unsaved;
    private @Nullable SharedEntries shared;
    private int tickDepth;
    private boolean listening;
    private volatile boolean closed;

    /**
     * Where the settings say to save nothing, values last as long as the world.
     *
     * @param projectFile where to save unless the settings name a file
     * @param limitSeconds how long one tick may keep others waiting
     */
    public PersistentStore(Owner owner, WorldSettings settings, String projectFile, int limitSeconds) {
        this.owner = owner;
        this.settings = settings;
        this.projectFile = projectFile;
        this.limitSeconds = limitSeconds;
        lock = new WorldLock(limitSeconds);
    }

    /** Refuses a thread that does not tick the world. A shutdown hook cannot post, so it waits for the tick instead. */
    public void enter() {
        if (!lock.isHeldByCurrentThread() && !closed && !Platform.threads().isShuttingDown()) {
            owner.requireThread();
        }
        acquire();
    }

    public void exit() {
        lock.release();
    }

    /** Resolved on first use, so that a path which is invalid on this machine does not stop a game that never saves. */
    public @Nullable Path path() {
        if (path == null && settings.savesMemory()) {
            Path chosen = settings.memoryFile();
            path = chosen == null
                    ? SaveFile.locate(Platform.storage(), projectFile)
                    : Platform.storage().absolute(chosen);
        }
        return path;
    }

    @Override
    public @Nullable Object find(Declaration key) {
        return decode(key, entries().read(key.name()));
    }

    @Override
    public boolean holds(String name) {
        return shared != null ? shared.peek(name) != null : unsaved != null && unsaved.peek(name) != null;
    }

    @Override
    public boolean put(Declaration key, Object value, boolean seed) {
        requireOpen(key.name());
        return entries().write(key.name(), new Edit(key.encode(value), seed), before -> {
            if (before != null && !key.hasKindOf(before)) {
                throw mismatch(key, "it is " + before.kind());
            }
        });
    }

    @Override
    public boolean remove(String name) {
        requireOpen(name);
        return entries().write(name, new Edit(null, false), before -> {});
    }

    /** Gives the function the key's value, or null, and stores its result. Returns whether that changed anything. */
    public boolean update(Declaration key, Function<@Nullable Object, Object> function) {
        requireOpen(key.name());
        return entries().update(key.name(), before -> key.encode(function.apply(decode(key, before))));
    }

    /** From now on, announces the changes of others. */
    public void listen() {
        if (listening || closed) {
            return;
        }
        listening = true;
        try {
            if (entries() instanceof SharedEntries entries) {
                entries.listen();
            }
        } catch (SaveException noPlace) {
            // Then nobody can change the file. The first use of a persistent key reports this.
        }
    }

    /** What is read and written from here to {@link #endTick} is one transaction. Pairs of these calls may nest. */
    public void beginTick() {
        acquire();
        if (tickDepth++ == 0 && shared != null) {
            shared.beginTick();
        }
    }

    public void endTick() {
        // A memory that was made inside a tick has not seen that tick begin.
        if (tickDepth == 0) {
            return;
        }
        try {
            if (--tickDepth == 0 && shared != null) {
                shared.endTick();
            }
        } finally {
            lock.release();
        }
    }

    public void flush() {
        if (shared != null && !closed) {
            shared.flush();
        }
    }

    /** Ends the transaction and waits for its save. Throws {@link SaveException} if that fails. */
    @Override
    public void close() {
        closed = true;
        try {
            if (shared != null) {
                shared.close();
            }
        } finally {
            for (; tickDepth > 0; tickDepth--) {
                lock.release();
            }
        }
    }

    private void acquire() {
        if (lock.acquire()) {
            // The last thread called System.exit, so its tick has made all its changes.
            tickDepth = 0;
            if (shared != null) {
                shared.endTick();
            }
        }
    }

    private Entries entries() {
        Path found = path();
        if (found == null) {
            if (unsaved == null) {
                unsaved = new UnsavedEntries();
            }
            return unsaved;
        }
        SharedEntries entries = shared;
        if (entries == null) {
            SharedSave save = OpenSaves.open(new SaveFile(Platform.storage(), found), limitSeconds);
            entries = new SharedEntries(save, this::announceLater, owner::log);
            shared = entries;
            if (closed) {
                entries.close();
            } else if (tickDepth > 0) {
                entries.beginTick();
            }
        }
        return entries;
    }

    private void announceLater(String name) {
        if (unannounced.add(name)) {
            owner.post(() -> {
                unannounced.remove(name);
                owner.announce(name);
            });
        }
    }

    private void requireOpen(String name) {
        if (closed) {
            throw new IllegalStateException("A change to the persistent key '" + name
                    + "' cannot be saved, as its world is closed. Make it in onDestroy() at the latest.");
        }
    }

    private @Nullable Object decode(Declaration key, @Nullable Value value) {
        try {
            return value == null ? null : key.with(owner::migration).decode(value);
        } catch (Violation violation) {
            throw mismatch(key, String.valueOf(violation.getMessage()));
        }
    }

    private SaveException mismatch(Declaration key, String why) {
        return new SaveException(
                "The " + key + " cannot use the value under its name" + (path == null ? "" : " in " + path) + ": " + why
                        + ". Use the type that saved it, rename the key, or remove it first.",
                null);
    }
}
