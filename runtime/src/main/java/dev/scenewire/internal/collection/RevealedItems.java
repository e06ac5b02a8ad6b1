package dev.scenewire.internal.collection;

import dev.scenewire.internal.wire.ValueSnapshot;
import dev.scenewire.internal.wire.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the operations that give one reader the items which refer to objects that it has just come to see. */
final class RevealedItems {
    private final CollectionType type;
    private final Predicate<Object> revealed;
    private final Predicate<Object> unknown;
    private final List<Operation> operations = new ArrayList<>();

    /** The new entries since the last one that the reader already has. */
    private final List<Operation> unplaced = new ArrayList<>();

    private int index;

    RevealedItems(CollectionType type, Predicate<Object> revealed, Predicate<Object> unknown) {
        this.type = type;
        this.revealed = revealed;
        this.unknown = unknown;
    }

    /** Call this for each item in order. */
    void visit(@Nullable Object key, @Nullable Object value) {
        if (type.keys == null) {
            if (has(type.values, value, revealed)) {
                operations.add(Operation.at(Operation.Kind.SET, index, value));
            }
            index++;
        } else if (has(type.keys, key, revealed)) {
            if (!has(type.keys, key, unknown)) {
                unplaced.add(Operation.under(Operation.Kind.ADD, key, value));
            }
        } else {
            if (!unplaced.isEmpty() && !has(type.keys, key, unknown)) {
                placeInFrontOf(key);
            }
            if (has(type.values, value, revealed)) {
                operations.add(Operation.under(Operation.Kind.SET, key, value));
            }
        }
    }

    /** Call this once, after the last item. */
    List<Operation> toOperations() {
        if (!unplaced.isEmpty()) {
            // A change in this flush may have given the reader some of these already, and adding would not move them.
            Operation last = unplaced.remove(unplaced.size() - 1);
            placeInFrontOf(last.key());
            operations.add(last);
        }
        return operations;
    }

    private void placeInFrontOf(@Nullable Object key) {
        for (Operation entry : unplaced) {
            operations.add(new Operation(Operation.Kind.INSERT, 0, 1, entry.key(), entry.value(), key));
        }
        unplaced.clear();
    }

    private static boolean has(@Nullable ValueType part, @Nullable Object item, Predicate<Object> wanted) {
        return item instanceof ValueSnapshot snapshot
                ? snapshot.references().stream().filter(Objects::nonNull).anyMatch(wanted)
                : CollectionType.hasIn(part, item, wanted);
    }
}
