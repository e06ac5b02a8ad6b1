package dev.scenewire.internal.state;

import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The contents of a list, which asks {@link #mayWrite} before it calls a method here that changes them. */
public final class ListContents<E extends @Nullable Object> extends Contents {
    /** How many items an operation can shift in the time that it takes to copy one. */
    private static final int SHIFTS_PER_STEP = 64;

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
        return size() + (long) size() * operations.size() / SHIFTS_PER_STEP;
    }

    public void set(int index, E item) {
        perform(Operation.at(Operation.Kind.SET, index, item));
        changed();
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

    public void replace(List<E> replacement) {
        if (!items.equals(replacement)) {
            perform(Operation.at(Operation.Kind.CLEAR, 0, null));
            items.addAll(replacement);
            changed();
        }
    }

    @Override
    void forEach(BiConsumer<@Nullable Object, @Nullable Object> visitor) {
        items.forEach(item -> visitor.accept(null, item));
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // The field's type decided how the value was read.
    void apply(Operation operation) {
        int index = operation.index();
        long reach = (long) index + (operation.kind() == Operation.Kind.ADD ? 0 : operation.count());
        if (operation.kind() != Operation.Kind.CLEAR && reach > items.size()) {
            throw Violation.malformed("an operation reaches to item " + reach + " of a list of " + items.size());
        }
        switch (operation.kind()) {
            case ADD -> items.add(index, (E) operation.value());
            case SET -> items.set(index, (E) operation.value());
            case REMOVE -> items.subList(index, (int) reach).clear();
            case CLEAR -> items.clear();
        }
    }
}
