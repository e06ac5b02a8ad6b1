package dev.scenewire;

import dev.scenewire.internal.memory.Declaration;
import dev.scenewire.internal.memory.EphemeralStore;
import dev.scenewire.internal.memory.Store;
import dev.scenewire.internal.memory.Tier;
import dev.scenewire.internal.save.PersistentStore;
import dev.scenewire.internal.save.SaveFile;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A world's values by {@link MemoryKey}: ephemeral, synced from the host, or saved on this machine. Use it on the
 * thread that ticks. While a name has a value or a subscriber, a key of another tier or type for that name throws
 * {@link IllegalArgumentException}. A persistent key throws {@link SaveException} if the save cannot be read.
 */
public final class Memory {
    private final Store ephemeral = new EphemeralStore();
    private final Store synced;
    private final PersistentStore persistent;
    private final MemoryNames names = new MemoryNames(key -> storeOf(key).holds(key.name()));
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
        Objects.requireNonNull(file, "file");
        World world = root.world();
        Path chosen = world.settings().memoryFile();
        Supplier<Path> place = () -> chosen == null ? SaveFile.locate(file) : chosen.toAbsolutePath();
        persistent = new PersistentStore(
                world.settings().savesMemory() ? place : null,
                (level, line) -> Log.write(root, Log.Side.FRAMEWORK, level, Memory.class, line, null));
        world.adopt(persistent);
        synced = world.session().memory(name -> announce(name, Tier.SYNCED));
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

    /** Sets the key only if it has no value. */
    public <T extends @Nullable Object> void seed(MemoryKey<T> key, T value) {
        Object given = requireValue(key, value);
        if (!has(key)) {
            put(key.declaration, given, true);
        }
    }

    /** Takes the key's value away, so that its fallback shows again. */
    public void remove(MemoryKey<?> key) {
        names.check(key.declaration);
        if (storeOf(key.declaration).remove(key.name())) {
            announce(key.name(), key.declaration.tier());
        }
    }

    /** Calls {@code callback} with what {@link #get} gives after each change, until {@code listener} is destroyed. */
    public <T extends @Nullable Object> void subscribe(
            Behaviour listener, MemoryKey<T> key, Consumer<? super T> callback) {
        Objects.requireNonNull(callback, "callback");
        names.check(key.declaration);
        names.claim(key.declaration).subscribe(listener, name -> callback.accept(get(key)));
    }

    /** Calls {@code callback} with the name of each key that changes, until {@code listener} is destroyed. */
    public void subscribeToAll(Behaviour listener, Consumer<? super String> callback) {
        anyChange.subscribe(listener, callback);
    }

    /** Where persistent keys are saved, or null if they are not. The file need not exist yet. */
    public @Nullable Path file() {
        return persistent.path();
    }

    private @Nullable Object find(Declaration key) {
        names.check(key);
        Object value = storeOf(key).find(key);
        if (value != null) {
            names.claim(key);
        }
        return value;
    }

    private void put(Declaration key, Object value, boolean seed) {
        names.check(key);
        boolean changed = storeOf(key).put(key, value, seed);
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
}
