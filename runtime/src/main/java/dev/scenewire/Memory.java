package dev.scenewire;

import dev.scenewire.internal.memory.Declaration;
import dev.scenewire.internal.memory.EphemeralStore;
import dev.scenewire.internal.memory.Store;
import dev.scenewire.internal.memory.Tier;
import dev.scenewire.internal.save.PersistentStore;
import dev.scenewire.internal.stored.MigrationRules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A world's values by {@link MemoryKey}: ephemeral, synced from the host, or saved on this machine. Use it on the
 * thread that ticks. While a name has a value or a subscriber, a key of another tier or type for that name throws
 * {@link IllegalArgumentException}. A persistent key throws {@link SaveException} if the save cannot be read.
 *
 * <p>The worlds of a process that save to one file share its persistent keys. Their ticks take turns at those keys, so
 * no other world can write between a tick's get and its set. Between processes, use {@link #update}. Once the world has
 * ticked, a persistent key throws {@link IllegalStateException} on any other thread but a shutdown hook.
 */
public final class Memory {
    /**
     * How long a tick that uses persistent keys may keep others waiting. Well below a server's {@code stuckSeconds}.
     */
    private static final int TICK_LIMIT_SECONDS = 60;

    private final Store ephemeral = new EphemeralStore();
    private final Store synced;
    private final PersistentStore persistent;
    private final MemoryNames names = new MemoryNames(this);
    private final Event<String> anyChange = new Event<>();

    /** A memory on its own, such as a unit test needs. It is its own host, and saves nothing. */
    public Memory() {
        this(new Root(WorldSettings.defaults().withoutMemoryFile()) {}, "");
    }

    /**
     * The one memory of a root's world. It saves to {@code file}, where a leading {@code ~/} is the user's home, unless
     * the world's settings say otherwise.
     */
    public Memory(Root root, String file) {
        this(root, file, TICK_LIMIT_SECONDS);
    }

    Memory(Root root, String file, int tickLimitSeconds) {
        Objects.requireNonNull(file, "file");
        World world = root.world();
        Callbacks callbacks = new Callbacks(world);
        persistent = new PersistentStore(callbacks, world.settings(), file, tickLimitSeconds);
        world.adopt(persistent);
        synced = world.peer().memory(callbacks);
    }

    /** The key's value or, while it has none, its fallback. A synced or persistent array or codec's value is a copy. */
    public <T extends @Nullable Object> T get(MemoryKey<T> key) {
        return key.orFallback(find(key.declaration));
    }

    /** Whether the key has a value of its own. */
    public boolean has(MemoryKey<?> key) {
        return find(key.declaration) != null;
    }

    /** Gives the key a value, which is never null. On a client, a synced key stays as it is and that is logged once. */
    public <T extends @Nullable Object> void set(MemoryKey<T> key, T value) {
        put(key.declaration, requireValue(key, value), false);
    }

    /**
     * Sets the key to what {@code function} makes of its value, or of its fallback, and returns the new value. The
     * function runs once, on this thread. For a persistent key no other world or process can write in between, so this
     * may wait for the file's lock.
     *
     * @throws SaveException if the file cannot be locked or read. The key is then unchanged, and the tick's
     *     earlier persistent changes are rolled back
     */
    public <T extends @Nullable Object> T update(MemoryKey<T> key, UnaryOperator<T> function) {
        Objects.requireNonNull(function, "function");
        if (key.declaration.tier() != Tier.PERSISTENT) {
            T value = function.apply(get(key));
            // A client's write to a synced key changes nothing.
            return put(key.declaration, requireValue(key, value), false) ? value : get(key);
        }
        enter(key.declaration);
        try {
            names.check(key.declaration);
            List<T> result = new ArrayList<>(1);
            boolean changed = persistent.update(key.declaration, found -> {
                result.add(function.apply(key.orFallback(found)));
                return requireValue(key, result.get(0));
            });
            afterWrite(key.declaration, changed);
            return result.get(0);
        } finally {
            exit(key.declaration);
        }
    }

    /** Sets the key only if it has no value. */
    public <T extends @Nullable Object> void seed(MemoryKey<T> key, T value) {
        Object given = requireValue(key, value);
        if (!has(key)) {
            put(key.declaration, given, true);
        }
    }

    /** Takes the key's value away, so that its fallback shows again. */
    public void remove(MemoryKey<?> key) {
        enter(key.declaration);
        try {
            names.check(key.declaration);
            if (storeOf(key.declaration).remove(key.name())) {
                announce(key.name(), key.declaration.tier());
            }
        } finally {
            exit(key.declaration);
        }
    }

    /**
     * Calls {@code callback} with what {@link #get} gives after each change, until {@code listener} is destroyed.
     * Another world's changes to a persistent key are passed on in this world's next tick, as one.
     */
    public <T extends @Nullable Object> void subscribe(
            Behaviour listener, MemoryKey<T> key, Consumer<? super T> callback) {
        Objects.requireNonNull(callback, "callback");
        names.check(key.declaration);
        names.claim(key.declaration).subscribe(listener, name -> callback.accept(get(key)));
        if (key.declaration.tier() == Tier.PERSISTENT) {
            persistent.listen();
        }
    }

    /** Calls {@code callback} with the name of each key that changes, until {@code listener} is destroyed. */
    public void subscribeToAll(Behaviour listener, Consumer<? super String> callback) {
        anyChange.subscribe(listener, callback);
        persistent.listen();
    }

    /**
     * Waits until every persistent change so far is on the disk. Inside a tick, that includes the tick's own changes up
     * to this call.
     *
     * @throws SaveException if the save fails. The changes stay in memory, and saving is tried again each second
     */
    public void flush() {
        persistent.enter();
        try {
            persistent.flush();
        } finally {
            persistent.exit();
        }
    }

    /** Where persistent keys are saved, or null if they are not. The file need not exist yet. */
    public @Nullable Path file() {
        return persistent.path();
    }

    /** Whether the key's name has a value of any type in the key's tier. It never reads the disk. */
    boolean holds(Declaration key) {
        return storeOf(key).holds(key.name());
    }

    private @Nullable Object find(Declaration key) {
        enter(key);
        try {
            names.check(key);
            Object value = storeOf(key).find(key);
            if (value != null) {
                names.claim(key);
            }
            return value;
        } finally {
            exit(key);
        }
    }

    private boolean put(Declaration key, Object value, boolean seed) {
        enter(key);
        try {
            names.check(key);
            boolean changed = storeOf(key).put(key, value, seed);
            afterWrite(key, changed);
            return changed;
        } finally {
            exit(key);
        }
    }

    private void enter(Declaration key) {
        if (key.tier() == Tier.PERSISTENT) {
            persistent.enter();
        }
    }

    private void exit(Declaration key) {
        if (key.tier() == Tier.PERSISTENT) {
            persistent.exit();
        }
    }

    private void afterWrite(Declaration key, boolean changed) {
        names.claim(key);
        if (changed) {
            announce(key.name(), key.tier());
        }
    }

    private void announce(String name, Tier tier) {
        names.emit(name, tier);
        anyChange.emit(name);
    }

    private Store storeOf(Declaration key) {
        return switch (key.tier()) {
            case EPHEMERAL -> ephemeral;
            case SYNCED -> synced;
            case PERSISTENT -> persistent;
        };
    }

    private static Object requireValue(MemoryKey<?> key, @Nullable Object value) {
        if (value == null) {
            throw new NullPointerException("The " + key + " cannot hold null; remove it instead");
        }
        return value;
    }

    /** What the stores call back. Every world makes a memory as it starts, and one class loads faster than lambdas. */
    private final class Callbacks implements PersistentStore.Owner, Consumer<String> {
        private final World world;

        Callbacks(World world) {
            this.world = world;
        }

        /** A synced key has changed on the host. */
        @Override
        public void accept(String name) {
            Memory.this.announce(name, Tier.SYNCED);
        }

        @Override
        public void announce(String name) {
            Memory.this.announce(name, Tier.PERSISTENT);
        }

        @Override
        public void log(Log.Level level, String message) {
            Log.write(world.root(), Log.Side.FRAMEWORK, level, Memory.class, message, null);
        }

        @Override
        public void post(Runnable task) {
            world.post(task);
        }

        @Override
        public void requireThread() {
            world.peer().requireThread("A use of persistent memory");
        }

        @Override
        public MigrationRules migration() {
            return world.settings().migration().rules;
        }
    }
}
