package dev.scenewire.net;

import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.collection.MapContents;
import dev.scenewire.internal.collection.SyncCollection;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A set for a final {@link Sync} field, whose changes travel as operations. It keeps the order of insertion, which is
 * the same on every peer, and takes no null. Without authority, every method that would change it does nothing.
 *
 * @param <E> the items' type
 */
public final class SyncSet<E> extends AbstractSet<E> implements SyncCollection {
    private final MapContents<E, Boolean> contents = new MapContents<>();

    /** An empty set. */
    public SyncSet() {}

    /** A set that starts with these items. */
    public SyncSet(Collection<? extends E> items) {
        addAll(items);
    }

    @Override
    public int size() {
        return contents.entries().size();
    }

    @Override
    public boolean contains(@Nullable Object item) {
        return contents.entries().containsKey(item);
    }

    @Override
    public boolean add(E item) {
        return contents.put(item, true);
    }

    @Override
    public boolean remove(@Nullable Object item) {
        return contents.remove(item);
    }

    @Override
    public void clear() {
        contents.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return contents.iterator(Map.Entry::getKey);
    }

    @Override
    @SuppressWarnings("checkstyle:MethodName")
    public Contents scenewire$contents() {
        return contents;
    }
}
