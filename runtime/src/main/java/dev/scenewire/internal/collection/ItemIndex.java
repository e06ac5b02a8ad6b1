package dev.scenewire.internal.collection;

import dev.scenewire.internal.wire.References;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where in a collection each object or player is referred to, so that a few of them cost no pass over all the items. It is
 * made on demand from the items as they are sent. Replacing a list's item keeps it, and any other change drops it.
 */
final class ItemIndex {
    private final CollectionType type;
    private final List<@Nullable Object> keys = new ArrayList<>();
    private final List<@Nullable Object> values = new ArrayList<>();

    /** A position stays listed after its item has been replaced. */
    private final Map<Object, List<Integer>> positions = new HashMap<>();

    private int replacements;

    ItemIndex(CollectionType type, Contents contents) {
        this.type = type;
        contents.forEachAsSent((key, value) -> {
            keys.add(key);
            values.add(value);
            list(keys.size() - 1);
        });
    }

    int size() {
        return keys.size();
    }

    @Nullable
    Object key(int position) {
        return keys.get(position);
    }

    @Nullable
    Object value(int position) {
        return values.get(position);
    }

    /** In ascending order, the positions whose items may refer to one of these. */
    int[] find(Set<Object> targets) {
        Stream<List<Integer>> found = targets.size() < positions.size()
                ? targets.stream().map(target -> positions.getOrDefault(target, List.of()))
                : positions.entrySet().stream()
                        .filter(entry -> targets.contains(entry.getKey()))
                        .map(Map.Entry::getValue);
        return found.flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .sorted()
                .distinct()
                .toArray();
    }

    /** Returns false once it holds so many former targets that it is better made again. */
    boolean replace(int position, @Nullable Object value) {
        values.set(position, value);
        list(position);
        return ++replacements <= size();
    }

    private void list(int position) {
        Predicate<Object> add = reference -> {
            positions
                    .computeIfAbsent(References.targetOf(reference), unused -> new ArrayList<>(1))
                    .add(position);
            return false;
        };
        CollectionType.hasIn(type.keys, keys.get(position), add);
        CollectionType.hasIn(type.values, values.get(position), add);
    }
}
