package dev.scenewire.internal.stored;

import dev.scenewire.internal.collection.SyncCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list or a set. What is read keeps the order in which it was saved. */
final class CollectionType extends ContainerType {
    private final SavedType item;
    private final boolean unique;

    CollectionType(SavedType item, boolean unique) {
        super(Shape.of(unique ? Shape.Kind.SET : Shape.Kind.LIST, item.shape));
        this.item = item;
        this.unique = unique;
    }

    /** A set loses each item with a reference that does not come back, as those could no longer be told apart. */
    static @Nullable List<@Nullable Object> readItems(SaveInput in, boolean unique, Supplier<@Nullable Object> reader) {
        int size = in.readSize();
        if (size < 0) {
            return null;
        }
        // It grows as items arrive: nested lists could each claim all the bytes that are left.
        List<@Nullable Object> items = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int lost = in.lostReferences();
            Object value = reader.get();
            if (!unique || in.lostReferences() == lost) {
                items.add(value);
            }
        }
        return items;
    }

    /** Leaves out each item that has no place. */
    static List<@Nullable Object> adaptItems(Collection<?> plain, SavedType item, Mismatches mismatches) {
        List<@Nullable Object> items = new ArrayList<>();
        for (Object each : plain) {
            Object value = item.adaptNullable(each, null, mismatches);
            if (value != Absent.VALUE) {
                items.add(value);
            }
        }
        return items;
    }

    @Override
    void write(SaveOutput out, @Nullable Object value) {
        if (value == null) {
            out.writeNull();
            return;
        }
        Collection<?> items = (Collection<?>) value;
        out.writeSize(items.size());
        for (Object each : items) {
            item.write(out, each);
        }
    }

    @Override
    @Nullable
    Object read(SaveInput in) {
        List<@Nullable Object> items = readItems(in, unique, () -> item.read(in));
        return items == null ? null : collect(items, in.mismatches);
    }

    @Override
    Object adapt(Object plain, @Nullable Object present, Mismatches mismatches) {
        return plain instanceof Collection<?> items
                ? collect(adaptItems(items, item, mismatches), mismatches)
                : refuse(plain, mismatches);
    }

    private Object collect(List<@Nullable Object> items, Mismatches mismatches) {
        if (!unique) {
            return items;
        }
        Set<@Nullable Object> set = new LinkedHashSet<>(items);
        return set.size() == items.size() ? set : mismatches.refuse("a set would lose items that are equal now");
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    @Nullable
    Object without(@Nullable Object value, Predicate<Object> gone) {
        if (value == null || !refers) {
            return value;
        }
        Collection<@Nullable Object> left = unique ? new LinkedHashSet<>() : new ArrayList<>();
        boolean changed = false;
        for (Object before : (Collection<?>) value) {
            Object now = item.without(before, gone);
            changed |= now != before;
            if (!unique || now == before) {
                left.add(now);
            }
        }
        return changed ? left : value;
    }

    @Override
    @SuppressWarnings("unchecked") // The weaver took the items' type from the field's.
    void fill(Object target, @Nullable Object contents) {
        Collection<?> items = contents == null ? List.of() : (Collection<?>) contents;
        if (target instanceof SyncCollection synced) {
            synced.scenewire$contents().restore(items);
            return;
        }
        Collection<@Nullable Object> collection = (Collection<@Nullable Object>) target;
        collection.clear();
        for (Object each : items) {
            // A queue takes no null, and has no positions that a lost reference would have to keep.
            boolean lost = each == null && refers && target instanceof Queue && !(target instanceof List);
            if (!lost && !collection.add(each)) {
                throw new IllegalArgumentException("it takes two of them as equal");
            }
        }
    }

    @Override
    @Nullable
    Object emptySorted(@Nullable Object present) {
        if (present instanceof EnumSet<?> constants) {
            return constants.clone();
        }
        return unique && present instanceof SortedSet<?> sorted ? new TreeSet<>(sorted.comparator()) : null;
    }
}
