package dev.scenewire.internal.memory;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tier that holds the game's own objects, as they are. */
public final class EphemeralStore implements Store {
    private final Map<String, Object> values = new HashMap<>();

    @Override
    public @Nullable Object find(Declaration key) {
        return values.get(key.name());
    }

    @Override
    public boolean holds(String name) {
        return values.containsKey(name);
    }

    @Override
    public boolean put(Declaration key, Object value, boolean seed) {
        return !Objects.deepEquals(values.put(key.name(), value), value);
    }

    @Override
    public boolean remove(String name) {
        return values.remove(name) != null;
    }
}
