package dev.scenewire.internal.stored;

import dev.scenewire.internal.collection.SyncCollection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A map. What is read keeps the order in which it was saved. */
final class MapType extends ContainerType {
    private static final String COLLISION = "a map would lose entries whose keys are equal now";

    private final SavedType keys;
    private final SavedType values;

    MapType(SavedType keys, SavedType values) {
        super(Shape.of(Shape.Kind.MAP, keys.shape, values.shape));
        this.keys = keys;
        this.values = values;
    }

    /** A map loses each entry whose key has a reference that does not come back. */
    static @Nullable Map<@Nullable Object, @Nullable Object> readEntries(
            SaveInput in, Supplier<@Nullable Object> keyReader, Supplier<@Nullable Object> valueReader) {
        int size = in.readSize();
        if (size < 0) {
            return null;
        }
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        for (int i = 0; i < size; i++) {
            int lost = in.lostReferences();
            Object key = keyReader.get();
            boolean intact = in.lostReferences() == lost;
            Object value = valueReader.get();
            if (intact) {
                add(entries, key, value, in.mismatches);
            }
        }
        return entries;
    }

    private static void add(
            Map<@Nullable Object, @Nullable Object> entries,
            @Nullable Object key,
            @Nullable Object value,
            Mismatches mismatches) {
        int before = entries.size();
        entries.put(key, value);
        if (entries.size() == before) {
            mismatches.refuse(COLLISION);
        }
    }

    @Override
    void write(SaveOutput out, @Nullable Object value) {
        if (value == null) {
            out.writeNull();
            return;
        }
        Map<?, ?> entries = (Map<?, ?>) value;
        out.writeSize(entries.size());
        for (Map.Entry<?, ?> entry : entries.entrySet()) {
            keys.write(out, entry.getKey());
            values.write(out, entry.getValue());
        }
    }

    @Override
    @Nullable
    Object read(SaveInput in) {
        return readEntries(in, () -> keys.read(in), () -> values.read(in));
    }

    @Override
    Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
        if (!(plain instanceof Map<?, ?> saved)) {
            return refuse(plain, mismatches);
        }
        Map<@Nullable Object, @Nullable Object> entries = new LinkedHashMap<>();
        saved.forEach((savedKey, savedValue) -> {
            Object key = keys.adaptNullable(savedKey, null, mismatches);
            Object value = values.adaptNullable(savedValue, null, mismatches);
            if (key != Absent.VALUE && value != Absent.VALUE) {
                add(entries, key, value, mismatches);
            }
        });
        return entries;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Object without(@Nullable Object value, Predicate<Object> gone) {
        if (value == null || !refers) {
            return value;
        }
        Map<@Nullable Object, @Nullable Object> left = new LinkedHashMap<>();
        boolean changed = false;
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
            boolean stays = keys.without(entry.getKey(), gone) == entry.getKey();
            Object now = values.without(entry.getValue(), gone);
            changed |= !stays || now != entry.getValue();
            if (stays) {
                left.put(entry.getKey(), now);
            }
        }
        return changed ? left : value;
    }

    @Override
    @SuppressWarnings("unchecked") // The weaver took the entries' types from the field's.
    void fill(Object target, @Nullable Object contents) {
        Map<?, ?> entries = contents == null ? Map.of() : (Map<?, ?>) contents;
        if (target instanceof SyncCollection synced) {
            synced.scenewire$contents().restore(entries);
            return;
        }
        Map<@Nullable Object, @Nullable Object> map = (Map<@Nullable Object, @Nullable Object>) target;
        map.clear();
        map.putAll(entries);
        if (map.size() < entries.size()) {
            throw new IllegalArgumentException("it takes two of their keys as equal");
        }
    }

    @Override
    @Nullable
    Object emptySorted(@Nullable Object present) {
        if (present instanceof EnumMap<?, ?> byConstant) {
            return byConstant.clone();
        }
        return present instanceof SortedMap<?, ?> sorted ? new TreeMap<>(sorted.comparator()) : null;
    }
}
