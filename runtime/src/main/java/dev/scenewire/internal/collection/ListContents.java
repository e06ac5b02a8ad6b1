package dev.scenewire.internal.collection;

import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The contents of a list, which asks {@link #mayWrite} before it calls a method here that changes them. */
public final class ListContents<E extends @Nullable Object> extends Contents {
    /** How many items an operation can shift in the time that it takes to copy one. */
    private static final int SHIFTS_PER_STEP = 64;

    /** A reader shifts its items once for each run that is removed, so past this many it gets the whole list. */
    private static final int MOST_RUNS = 256;

    private final List<E> items = new ArrayList<>();

    public List<E> items() {
        return items;
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public long workOf(List<Operation> operations) {
        long shifts = Operation.areWhole(operations) ? 0 : (long) size() * operations.size();
        return size() + shifts / SHIFTS_PER_STEP;
    }

    /** A client's list is as long as the host's however little it sees, so it needs the index. Its sets and maps do not. */
    @Override
    List<Operation> entriesReferringTo(CollectionType type, Set<Object> targets) {
        return isWatched()
                ? asOperations()
                : Arrays.stream(index(type).find(targets))
                        .mapToObj(position -> Operation.at(Operation.Kind.ADD, position, items.get(position)))
                        .toList();
    }

    public void set(int index, E item) {
        E before = items.get(index);
        if (isWatched()) {
            // An equal item is still another instance, whose later changes in place have to count.
            items.set(index, item);
        }
        if (!Objects.equals(before, item)) {
            items.set(index, item);
            noteRead(before);
            log(Operation.at(Operation.Kind.SET, index, item));
            changed();
        } else if (item == null && isNullMeant()) {
            erase(Operation.at(Operation.Kind.ERASE, index, null), index);
        }
    }

    /** Takes one pass, and returns whether any item went. If the test throws, none does. */
    public boolean removeIf(Predicate<? super E> test) {
        BitSet doomed = new BitSet();
        for (int i = 0; i < items.size(); i++) {
            doomed.set(i, test.test(items.get(i)));
        }
        if (doomed.isEmpty()) {
            return false;
        }
        int kept = 0;
        for (int i = doomed.nextClearBit(0); i < items.size(); i = doomed.nextClearBit(i + 1)) {
            items.set(kept++, items.get(i));
        }
        items.subList(kept, items.size()).clear();
        logRemovals(doomed);
        changed();
        return true;
    }

    /** Each run of neighbours is one operation. The last goes first, so that the others' indexes still hold. */
    private void logRemovals(BitSet removed) {
        int runs = 0;
        for (int last = removed.length() - 1; last >= 0 && runs <= MOST_RUNS; runs++) {
            int first = removed.previousClearBit(last) + 1;
            log(new Operation(Operation.Kind.REMOVE, first, last - first + 1, null, null));
            last = removed.previousSetBit(first - 1);
        }
        if (runs > MOST_RUNS) {
            log(Operation.at(Operation.Kind.CLEAR, 0, null));
        }
    }

    public void insert(int index, List<E> added) {
        requireRoomFor(added.size());
        items.addAll(index, added);
        for (int i = 0; i < added.size(); i++) {
            log(Operation.at(Operation.Kind.ADD, index + i, added.get(i)));
        }
        changed();
    }

    public void remove(int index, int count) {
        perform(new Operation(Operation.Kind.REMOVE, index, count, null, null));
        changed();
    }

    /** Takes the same items in another order. */
    public void reorder(List<E> replacement) {
        if (items.equals(replacement)) {
            return;
        } else if (mayLackHiddenObjects()) {
            for (int i = 0; i < replacement.size(); i++) {
                perform(Operation.at(Operation.Kind.SET, i, replacement.get(i)));
            }
        } else {
            perform(Operation.at(Operation.Kind.CLEAR, 0, null));
            items.addAll(replacement);
        }
        changed();
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // They are this list's own items, or copies of them.
    void overwrite(List<Operation> entries) {
        entries.forEach(entry -> items.set(entry.index(), (E) entry.value()));
    }

    @Override
    public void forEach(BiConsumer<@Nullable Object, @Nullable Object> visitor) {
        items.forEach(item -> visitor.accept(null, item));
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // The field's type decided how the value was read.
    void apply(Operation operation) {
        int index = operation.index();
        long reach = (long) index + (operation.kind() == Operation.Kind.ADD ? 0 : operation.count());
        if (!operation.clears() && reach > items.size()) {
            throw Violation.malformed("an operation reaches to item " + reach + " of a list of " + items.size());
        }
        switch (operation.kind()) {
            case ADD, INSERT -> items.add(index, (E) operation.value());
            case SET, ERASE -> items.set(index, (E) operation.value());
            case REMOVE -> items.subList(index, (int) reach).clear();
            case CLEAR, CLEAR_VISIBLE -> items.clear();
        }
        if (operation.kind() == Operation.Kind.SET) {
            indexReplacement(index, operation.value());
        } else {
            dropIndex();
        }
    }
}
