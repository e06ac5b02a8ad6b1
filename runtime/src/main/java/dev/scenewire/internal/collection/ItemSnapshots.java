package dev.scenewire.internal.collection;

import dev.scenewire.internal.wire.ValueSnapshot;
import dev.scenewire.internal.wire.ValueSnapshots;
import dev.scenewire.internal.wire.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What the readers of a collection hold, where its items can change in place. Comparing the collection with this gives the
 * operations to send, for explicit changes and changes in place alike. Each method may run a codec, and so throw.
 */
public final class ItemSnapshots {
    /** A list has no keys, and a set no values. */
    private record Entry(
            @Nullable ValueSnapshot key, @Nullable ValueSnapshot value) {}

    private final Contents contents;
    private final CollectionType type;
    private final ValueSnapshots tool;
    private final BiConsumer<@Nullable Object, @Nullable Object> compare = this::compare;
    private List<Entry> entries = List.of();
    private int compared;
    private boolean differs;

    /** Whether the game has called a method that changes the collection since the last comparison. */
    public boolean written;

    ItemSnapshots(Contents contents, CollectionType type, ValueSnapshots tool) {
        this.contents = contents;
        this.type = type;
        this.tool = tool;
    }

    public boolean isOutOfDate() {
        compared = 0;
        differs = contents.size() != entries.size();
        if (!differs) {
            contents.forEach(compare);
        }
        return differs;
    }

    /** Takes the collection as it is for what readers hold. */
    public void reset() {
        entries = take();
        contents.dropIndex();
    }

    /** Queues the operations that bring readers up to date. */
    public void sendChanges() {
        if (contents instanceof MapContents<?, ?> map) {
            map.rehashIfNeeded();
        }
        List<Entry> now = take();
        if (type.keys == null) {
            diffList(now);
        } else {
            diffKeyed(now);
        }
        entries = now;
    }

    /** Undoes the changes in place of a peer that has no authority. */
    public void revert() {
        List<Operation> restored = new ArrayList<>();
        for (Entry entry : entries) {
            Object value = type.values == null ? (Object) true : restore(entry.value, type.values);
            restored.add(new Operation(Operation.Kind.ADD, restored.size(), 1, restore(entry.key, type.keys), value));
        }
        contents.overwrite(restored);
        reset();
    }

    void forEach(BiConsumer<@Nullable Object, @Nullable Object> visitor) {
        entries.forEach(entry -> visitor.accept(entry.key, entry.value));
    }

    /** What lies between the common start and the common end is set, and then lengthened or shortened. */
    private void diffList(List<Entry> now) {
        int oldEnd = entries.size();
        int newEnd = now.size();
        while (oldEnd > 0 && newEnd > 0 && entries.get(oldEnd - 1).equals(now.get(newEnd - 1))) {
            oldEnd--;
            newEnd--;
        }
        for (int i = 0; i < newEnd; i++) {
            if (i >= oldEnd || !entries.get(i).equals(now.get(i))) {
                contents.queue(Operation.at(i < oldEnd ? Operation.Kind.SET : Operation.Kind.ADD, i, now.get(i).value));
            }
        }
        if (oldEnd > newEnd) {
            contents.queue(new Operation(Operation.Kind.REMOVE, newEnd, oldEnd - newEnd, null, null));
        }
    }

    /** An entry that is out of its old order is removed and added again, which keeps the order the same everywhere. */
    private void diffKeyed(List<Entry> now) {
        int next = 0;
        for (Entry old : entries) {
            if (next == now.size() || !Objects.equals(old.key, now.get(next).key)) {
                contents.queue(Operation.under(Operation.Kind.REMOVE, old.key, null));
            } else if (!old.equals(now.get(next++))) {
                contents.queue(Operation.under(Operation.Kind.ADD, old.key, now.get(next - 1).value));
            }
        }
        now.subList(next, now.size())
                .forEach(added -> contents.queue(Operation.under(Operation.Kind.ADD, added.key, added.value)));
    }

    private void compare(@Nullable Object key, @Nullable Object value) {
        Entry entry = entries.get(compared++);
        differs = differs || !matches(entry.key, type.keys, key) || !matches(entry.value, type.values, value);
    }

    private boolean matches(@Nullable ValueSnapshot snapshot, @Nullable ValueType part, @Nullable Object item) {
        return snapshot == null || part == null || tool.matches(snapshot, part, item);
    }

    private List<Entry> take() {
        List<Entry> taken = new ArrayList<>(contents.size());
        contents.forEach((key, value) -> taken.add(new Entry(take(type.keys, key), take(type.values, value))));
        return taken;
    }

    private @Nullable ValueSnapshot take(@Nullable ValueType part, @Nullable Object item) {
        return part == null ? null : tool.take(part, item);
    }

    private static @Nullable Object restore(@Nullable ValueSnapshot snapshot, @Nullable ValueType part) {
        return snapshot == null || part == null ? null : snapshot.restore(part);
    }
}
