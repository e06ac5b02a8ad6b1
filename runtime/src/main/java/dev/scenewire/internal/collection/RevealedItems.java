package dev.scenewire.internal.collection;

import dev.scenewire.internal.wire.References;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the operations that give one reader the items which refer to objects that it has just come to see. */
final class RevealedItems {
    private final CollectionType type;
    private final ItemIndex items;
    private final Predicate<Object> revealed;
    private final Predicate<Object> unknown;
    private final List<Operation> operations = new ArrayList<>();

    /** The last answer of {@link #nextHeldAfter}. */
    private int held = -1;

    private RevealedItems(CollectionType type, ItemIndex items, Set<Object> targets, Predicate<Object> unknown) {
        this.type = type;
        this.items = items;
        this.unknown = unknown;
        revealed = reference -> targets.contains(References.targetOf(reference));
    }

    /** {@code unknown} holds for the references that the reader still lacks. */
    static List<Operation> of(CollectionType type, Contents contents, Set<Object> targets, Predicate<Object> unknown) {
        ItemIndex items = contents.index(type);
        return new RevealedItems(type, items, targets, unknown).at(items.find(targets));
    }

    private List<Operation> at(int[] positions) {
        // The new entries that come after all those that the reader has.
        List<Integer> trailing = new ArrayList<>();
        for (int position : positions) {
            Object key = items.key(position);
            if (!CollectionType.hasIn(type.keys, key, revealed)) {
                operations.add(new Operation(Operation.Kind.SET, position, 1, key, items.value(position)));
            } else if (!CollectionType.hasIn(type.keys, key, unknown)) {
                int next = nextHeldAfter(position);
                if (next < items.size()) {
                    insert(position, next);
                } else {
                    trailing.add(position);
                }
            }
        }
        if (!trailing.isEmpty()) {
            // A change in this flush may have given the reader some of these already, and adding would not move them.
            int last = trailing.remove(trailing.size() - 1);
            trailing.forEach(position -> insert(position, last));
            operations.add(Operation.under(Operation.Kind.ADD, items.key(last), items.value(last)));
        }
        return operations;
    }

    private void insert(int position, int before) {
        operations.add(new Operation(
                Operation.Kind.INSERT, 0, 1, items.key(position), items.value(position), items.key(before)));
    }

    /** The next entry that the reader already has, or the size. Positions only rise, so no entry is passed twice. */
    private int nextHeldAfter(int position) {
        held = Math.max(held, position);
        while (held < items.size() && CollectionType.hasIn(type.keys, items.key(held), revealed.or(unknown))) {
            held++;
        }
        return held;
    }
}
