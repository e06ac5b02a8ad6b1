package dev.scenewire.internal.address;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Things grouped by the {@linkplain AddressShares#sourceOf source} that they came from, so that when they are too many,
 * the source that has most can make room. Not thread-safe.
 *
 * @param <T> what is grouped
 */
public final class AddressGroups<T> {
    private final Map<String, Set<T>> bySource = new LinkedHashMap<>();
    private int size;

    public void add(String source, T item) {
        size += bySource.computeIfAbsent(source, unused -> new LinkedHashSet<>())
                        .add(item)
                ? 1
                : 0;
    }

    /** Returns whether it was there. */
    public boolean remove(String source, T item) {
        Set<T> group = bySource.get(source);
        if (group == null || !group.remove(item)) {
            return false;
        }
        if (group.isEmpty()) {
            bySource.remove(source);
        }
        size--;
        return true;
    }

    public int size() {
        return size;
    }

    public int count(String source) {
        return bySource.getOrDefault(source, Set.of()).size();
    }

    /** The oldest of the source that has most. Of sources that have as many, it takes the one that came first. */
    public T oldestOfBusiest() {
        return Collections.max(bySource.values(), Comparator.comparingInt(Set::size))
                .iterator()
                .next();
    }

    /** A copy, in which each source's are oldest first. */
    public List<T> toList() {
        List<T> all = new ArrayList<>(size);
        bySource.values().forEach(all::addAll);
        return all;
    }
}
