package dev.scenewire.net;

import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.collection.MapContents;
import dev.scenewire.internal.collection.SyncCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A map for a final {@link Sync} field, whose changes travel as operations. It keeps the order of insertion, which is
 * the same on every peer, and takes no null key. Without authority, every method that would change it does nothing.
 *
 * @param <K> the keys' type
 * @param <V> the values' type
 */
public final class SyncMap<K, V extends @Nullable Object> extends AbstractMap<K, V> implements SyncCollection {
    private final MapContents<K, V> contents = new MapContents<>();

    /** An empty map. */
    public SyncMap() {}

    /** A map that starts with these entries. */
    public SyncMap(Map<? extends K, ? extends V> entries) {
        entries.forEach(contents::put);
    }

    @Override
    public int size() {
        return contents.entries().size();
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return contents.entries().containsKey(key);
    }

    @Override
    public @Nullable V get(@Nullable Object key) {
        V value = contents.entries().get(key);
        if (value == null && containsKey(key)) {
            contents.noteRead(null);
        }
        return value;
    }

    @Override
    public @Nullable V put(K key, V value) {
        V before = contents.entries().get(key);
        contents.put(key, value);
        return before;
    }

    @Override
    public @Nullable V remove(@Nullable Object key) {
        V before = get(key);
        contents.remove(key);
        return before;
    }

    @Override
    public void clear() {
        contents.clear();
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return SyncMap.this.size();
            }

            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return contents.iterator(WrittenEntry::new);
            }
        };
    }

    @Override
    @SuppressWarnings("checkstyle:MethodName")
    public Contents scenewire$contents() {
        return contents;
    }

    @SuppressWarnings("serial") // Like the map, it is never serialised.
    private final class WrittenEntry extends AbstractMap.SimpleEntry<K, V> {
        WrittenEntry(Map.Entry<K, V> stored) {
            super(stored);
        }

        @Override
        public V setValue(V value) {
            return contents.put(getKey(), value) ? super.setValue(value) : getValue();
        }
    }
}
