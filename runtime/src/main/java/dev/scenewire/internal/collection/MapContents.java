package dev.scenewire.internal.collection;

import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The contents of a map, or of a set, whose values are all true. Each change returns whether it was made. */
public final class MapContents<K, V extends @Nullable Object> extends Contents {
    private Map<K, V> entries = new LinkedHashMap<>();

    public Map<K, V> entries() {
        return entries;
    }

    @Override
    public int size() {
        return entries.size();
    }

    /** Keys with one hash are each compared with all the others, and a peer can choose them so. */
    @Override
    public long workOf(List<Operation> operations) {
        return Violation.unlessRefused("key", () -> {
            Map<Integer, Long> crowds = new HashMap<>();
            entries.keySet().forEach(key -> crowds.merge(key.hashCode(), 1L, Long::sum));
            operations.forEach(operation -> crowds.merge(Objects.hashCode(operation.key()), 1L, Long::sum));
            return crowds.values().stream().mapToLong(crowd -> crowd * crowd).sum();
        });
    }

    public boolean put(K key, V value) {
        boolean present = entries.containsKey(Objects.requireNonNull(key, "a synced set or map takes no null key"));
        if (present && Objects.equals(entries.get(key), value)) {
            putEqual(key, value);
            return false;
        } else if (!mayWrite()) {
            return false;
        }
        requireRoomFor(present ? 0 : 1);
        if (present) {
            noteRead(entries.get(key));
        }
        perform(Operation.under(Operation.Kind.ADD, key, value));
        changed();
        return true;
    }

    @SuppressWarnings("ReferenceEquality")
    private void putEqual(K key, V value) {
        if (value == null && isNullMeant() && mayWrite()) {
            erase(Operation.under(Operation.Kind.ERASE, key, null), key);
        } else if (isWatched() && entries.get(key) != value && mayWrite()) {
            // An equal value is still another instance, whose later changes in place have to count.
            entries.put(key, value);
        }
    }

    public boolean remove(@Nullable Object key) {
        if (!entries.containsKey(key) || !mayWrite()) {
            return false;
        }
        perform(Operation.under(Operation.Kind.REMOVE, key, null));
        changed();
        return true;
    }

    public <T> Iterator<T> iterator(Function<Map.Entry<K, V>, T> view) {
        Map<K, V> iterated = entries;
        Iterator<Map.Entry<K, V>> stored = iterated.entrySet().iterator();
        return new Iterator<>() {
            private @Nullable K key;

            @Override
            public boolean hasNext() {

                return stored.hasNext();
            }

            @Override
            public T next() {
                Map.Entry<K, V> entry = stored.next();
                key = entry.getKey();
                noteRead(entry.getValue());
                return view.apply(entry);
            }

            @Override
            @SuppressWarnings("ReferenceEquality")
            public void remove() {
                if (mayWrite()) {
                    stored.remove();
                    if (iterated != entries) {
                        entries.remove(key);
                    }
                    log(Operation.under(Operation.Kind.REMOVE, key, null));
                    changed();
                }
            }
        };
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // They are this map's own keys and values, or copies of them.
    void overwrite(List<Operation> replacement) {
        Map<K, V> fresh = new LinkedHashMap<>();
        replacement.forEach(entry -> fresh.put((K) entry.key(), (V) entry.value()));
        entries = fresh;
    }

    /** Logs nothing, and returns whether any went. */
    boolean removeKeys(Predicate<Object> doomed) {
        boolean any = entries.keySet().removeIf(doomed);
        if (any) {
            dropIndex();
        }
        return any;
    }

    /** One pass moves all the inserted entries, as a linked map can only append. */
    @Override
    void orderInserted(List<Operation> operations) {
        Map<@Nullable Object, List<@Nullable Object>> inFrontOf = new HashMap<>();
        Set<@Nullable Object> inserted = new HashSet<>();
        for (Operation operation : operations) {
            if (operation.kind() == Operation.Kind.INSERT && inserted.add(operation.key())) {
                inFrontOf
                        .computeIfAbsent(operation.before(), unused -> new ArrayList<>())
                        .add(operation.key());
            }
        }
        Map<K, V> ordered = new LinkedHashMap<>();
        entries.forEach((key, value) -> {
            if (!inserted.contains(key)) {
                inFrontOf.getOrDefault(key, List.of()).forEach(earlier -> copy(earlier, ordered));
                ordered.put(key, value);
            }
        });
        // An entry whose neighbour is missing goes last.
        ordered.putAll(entries);
        entries = ordered;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The key is one of this map's own.
    private void copy(@Nullable Object key, Map<K, V> target) {
        if (entries.containsKey(key)) {
            target.put((K) key, entries.get(key));
        }
    }

    /** A key that has changed in place may be filed under its old hash, or be equal to another. */
    void rehashIfNeeded() {
        Map<K, V> fresh = new LinkedHashMap<>(entries);
        if (fresh.size() != entries.size() || !entries.keySet().containsAll(fresh.keySet())) {
            entries = fresh;
        }
    }

    @Override
    public void forEach(BiConsumer<@Nullable Object, @Nullable Object> visitor) {
        entries.forEach(visitor);
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // The field's type decided how the key and value were read.
    void apply(Operation operation) {
        switch (operation.kind()) {
            case ADD, SET, ERASE, INSERT -> entries.put((K) operation.key(), (V) operation.value());
            case REMOVE -> entries.remove(operation.key());
            case CLEAR, CLEAR_VISIBLE -> entries.clear();
        }
        dropIndex();
    }
}
