package dev.scenewire.internal.memory;

import org.jspecify.annotations.Nullable;

/** One tier's values in one world. */
public interface Store {
    @Nullable
    Object find(Declaration key);

    /** Whether a value of any type is at hand under this name. It never reads the disk. */
    boolean holds(String name);

    /** Returns whether that changed anything. A seed is a value that yields to one from elsewhere. */
    boolean put(Declaration key, Object value, boolean seed);

    /** Returns whether that changed anything. */
    boolean remove(String name);
}
