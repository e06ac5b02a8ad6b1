package dev.scenewire.internal.collection;

import dev.scenewire.internal.wire.ValueSnapshot;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.wire.ValueType;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * On the host, puts back into an owner's change of a collection what the owner could not see. The owner holds a null for a
 * hidden object and lacks an entry with a hidden key, and neither may come back as data.
 *
 * <p>An item that the owner wrote is taken to be one that the same change displaced, if the two look alike to the owner.
 * So items can be moved. An added item is first looked for among those last removed, and any other among those
 * overwritten, in their order. An edited record gets the hidden parts of the one
 * that it replaced.
 */
public final class HiddenItems {
    private static final class Slot {
        @Nullable
        Object value;

        /** Whether it came from the owner, and may have a null in place of a hidden object. */
        boolean open;

        /** Whether it is from before the change, and is not in the result. */
        boolean displaced;

        /** Whether it was removed from a list, and not only overwritten. */
        boolean removed;

        /** The item from before the change that was at this index or under this key. */
        @Nullable
        Slot replaced;

        Slot(@Nullable Object value) {
            this.value = value;
        }
    }

    private final CollectionType type;
    private final ValueSnapshots tool;
    private final Predicate<Object> hidden;
    private final Predicate<Object> unknown;
    /** The items that have been removed from a list and not added again, by how they look to the owner. */
    private final Map<ValueSnapshot, Deque<Slot>> removed = new HashMap<>();

    private boolean restored;

    /** {@code unknown} holds for all that the owner has as null: what is hidden, and what has gone. */
    public HiddenItems(CollectionType type, ValueSnapshots tool, Predicate<Object> hidden, Predicate<Object> unknown) {
        this.type = type;
        this.tool = tool;
        this.hidden = hidden;
        this.unknown = unknown;
    }

    /** The operations to apply in place of the owner's. */
    public List<Operation> restore(Contents contents, List<Operation> operations) {
        List<Operation> entries = contents.asOperations();
        if (entries.stream().noneMatch(entry -> hides(type.keys, entry.key()) || hides(type.values, entry.value()))) {
            return operations;
        }
        Contents slots = type.keys == null ? new ListContents<Slot>() : new MapContents<Object, Slot>();
        Map<Object, Slot> before = new LinkedHashMap<>();
        for (Operation entry : entries) {
            Slot slot = new Slot(entry.value());
            slot.displaced = true;
            before.put(placeOf(entry), slot);
            slots.apply(withValue(entry, slot));
        }
        operations.forEach(operation -> apply(operation, slots, before));
        List<Operation> result = slots.asOperations();
        if (type.values != null) {
            fill(result.stream().map(HiddenItems::slotOf).toList(), before.values(), type.values);
        }
        if (!restored) {
            return operations;
        }
        result.replaceAll(entry -> withValue(entry, slotOf(entry).value));
        result.add(0, Operation.at(Operation.Kind.CLEAR, 0, null));
        return result;
    }

    private void apply(Operation operation, Contents slots, Map<Object, Slot> before) {
        if (operation.kind() == Operation.Kind.CLEAR_VISIBLE && slots instanceof MapContents<?, ?> map) {
            map.entries().keySet().removeIf(key -> !hides(type.keys, key));
            restored |= map.size() > 0;
            return;
        }
        Slot slot = new Slot(operation.value());
        slot.open = operation.kind() != Operation.Kind.ERASE;
        if (slots instanceof ListContents<?> list && operation.kind() == Operation.Kind.REMOVE) {
            noteRemovals(list.items(), operation);
        } else if (slots instanceof ListContents<?> && operation.kind() == Operation.Kind.ADD) {
            slot = takeRemoved(slot);
        }
        Slot present = slotAt(operation, slots);
        if (present != null && operation.kind() == Operation.Kind.ERASE) {
            // What was erased must not turn up again as another null that this change writes.
            present.displaced = false;
        } else if (type.keys != null) {
            slot.replaced = before.get(placeOf(operation));
        } else if (present != null && operation.kind() == Operation.Kind.SET) {
            slot.replaced = present.open ? present.replaced : present;
        }
        slots.apply(withValue(operation, slot));
    }

    /** The latest removal comes first, and the items of one removal keep their order. */
    private void noteRemovals(List<?> slots, Operation removal) {
        int end = (int) Math.min(slots.size(), (long) removal.index() + removal.count());
        for (int i = end - 1; i >= removal.index(); i--) {
            Slot slot = (Slot) slots.get(i);
            slot.removed = true;
            removed.computeIfAbsent(lookOf(slot), unused -> new ArrayDeque<>()).addFirst(slot);
        }
    }

    private Slot takeRemoved(Slot added) {
        Deque<Slot> alike = removed.get(lookOf(added));
        if (alike == null || alike.isEmpty()) {
            return added;
        }
        Slot moved = alike.remove();
        moved.removed = false;
        restored |= hides(type.values, moved.value);
        return moved;
    }

    private static @Nullable Slot slotAt(Operation operation, Contents slots) {
        if (slots instanceof MapContents<?, ?> map) {
            return (Slot) map.entries().get(operation.key());
        }
        List<?> items = ((ListContents<?>) slots).items();
        return operation.index() < items.size() ? (Slot) items.get(operation.index()) : null;
    }

    private void fill(List<Slot> result, Collection<Slot> before, ValueType values) {
        result.forEach(slot -> slot.displaced = false);
        for (Slot slot : result) {
            Slot replaced = slot.replaced;
            if (type.keys != null && replaced != null && lookOf(replaced).equals(lookOf(slot))) {
                take(slot, replaced, replaced.value);
            }
        }
        Map<ValueSnapshot, Deque<Slot>> displaced = new HashMap<>();
        before.stream()
                .filter(slot -> slot.displaced)
                .sorted(Comparator.comparing(slot -> slot.removed))
                .forEach(slot -> displaced
                        .computeIfAbsent(lookOf(slot), unused -> new ArrayDeque<>())
                        .add(slot));
        for (Slot slot : result) {
            Deque<Slot> alike = slot.open ? displaced.get(lookOf(slot)) : null;
            if (alike != null && !alike.isEmpty()) {
                take(slot, alike.element(), alike.remove().value);
            }
        }
        for (Slot slot : result) {
            Slot replaced = slot.replaced;
            if (replaced != null) {
                take(slot, replaced, values.withHidden(slot.value, replaced.value, hidden));
            }
        }
    }

    private void take(Slot written, Slot source, @Nullable Object value) {
        if (written.open && source.displaced) {
            written.open = false;
            source.displaced = false;
            if (hides(type.values, value)) {
                written.value = value;
                restored = true;
            }
        }
    }

    private ValueSnapshot lookOf(Slot slot) {
        ValueType values = Objects.requireNonNull(type.values);
        return tool.take(values, values.without(slot.value, unknown));
    }

    private boolean hides(@Nullable ValueType part, @Nullable Object item) {
        return CollectionType.hasIn(part, item, hidden);
    }

    private static Object placeOf(Operation operation) {
        return Objects.requireNonNullElse(operation.key(), operation.index());
    }

    private static Slot slotOf(Operation entry) {
        return (Slot) Objects.requireNonNull(entry.value());
    }

    private static Operation withValue(Operation operation, @Nullable Object value) {
        return new Operation(operation.kind(), operation.index(), operation.count(), operation.key(), value);
    }
}
