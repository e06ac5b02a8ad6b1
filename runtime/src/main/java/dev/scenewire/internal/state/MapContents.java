package dev.scenewire.internal.state;

import dev.scenewire.internal.wire.Violation;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The contents of a map, or of a set, whose values are all true. Each change returns whether it was made. */
public final class MapContents<K, V extends @Nullable Object> extends Contents {
    private final Map<K, V> entries = new LinkedHashMap<>();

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
        if ((present && Objects.equals(entries.get(key), value)) || !mayWrite()) {
            return false;
        }
        requireRoomFor(present ? 0 : 1);
        perform(Operation.under(Operation.Kind.ADD, key, value));
        changed();
        return true;
    }

    public boolean remove(@Nullable Object key) {
        if (!entries.containsKey(key) || !mayWrite()) {
            return false;
        }
        perform(Operation.under(Operation.Kind.REMOVE, key, null));
        changed();
        return true;
    }

    public void clear() {
        if (!entries.isEmpty() && mayWrite()) {
            perform(Operation.under(Operation.Kind.CLEAR, null, null));
            changed();
        }
    }

    public <T> Iterator<T> iterator(Function<Map.Entry<K, V>, T> view) {
        Iterator<Map.Entry<K, V>> stored = entries.entrySet().iterator();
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
                return view.apply(entry);
            }

            @Override
            public void remove() {
                if (mayWrite()) {
                    stored.remove();
                    log(Operation.under(Operation.Kind.REMOVE, key, null));
                    changed();
                }
            }
        };
    }

    @Override
    void forEach(BiConsumer<@Nullable Object, @Nullable Object> visitor) {
        entries.forEach(visitor);
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // The field's type decided how the key and value were read.
    void apply(Operation operation) {
        switch (operation.kind()) {
            case ADD, SET -> entries.put((K) operation.key(), (V) operation.value());
            case REMOVE -> entries.remove(operation.key());
            case CLEAR -> entries.clear();
        }
    }
}
