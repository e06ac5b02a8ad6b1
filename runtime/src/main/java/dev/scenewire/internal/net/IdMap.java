package dev.scenewire.internal.net;

import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A map from ids above 0, with no boxing. Its hash differs in each map, so that a peer cannot choose ids that collide. */
final class IdMap<V> {
    private static final int FIRST_CAPACITY = 16;

    private final long multiplier = 0x9e3779b97f4a7c15L + 2L * new Random().nextInt();
    private long[] keys = new long[FIRST_CAPACITY];
    private @Nullable Object[] values = new Object[FIRST_CAPACITY];
    private int size;

    @SuppressWarnings("unchecked") // Only values of V are ever stored.
    @Nullable
    V get(long id) {
        return (V) values[slotOf(id)];
    }

    int size() {
        return size;
    }

    void put(long id, V value) {
        if (2 * ++size > keys.length) {
            grow();
        }
        place(id, value);
    }

    void remove(long id) {
        int slot = slotOf(id);
        size -= keys[slot] == 0 ? 0 : 1;
        vacate(slot);
        // Those behind it may have been pushed past their own slot, where a search would now stop short.
        for (int at = next(slot); keys[at] != 0; at = next(at)) {
            long key = keys[at];
            Object value = values[at];
            vacate(at);
            place(key, value);
        }
    }

    private int slotOf(long id) {
        int slot = (int) ((id * multiplier) >>> Long.numberOfLeadingZeros(keys.length - 1L));
        while (keys[slot] != id && keys[slot] != 0) {
            slot = next(slot);
        }
        return slot;
    }

    private int next(int slot) {
        return (slot + 1) & (keys.length - 1);
    }

    private void place(long id, @Nullable Object value) {
        int slot = slotOf(id);
        keys[slot] = id;
        values[slot] = value;
    }

    private void vacate(int slot) {
        keys[slot] = 0;
        values[slot] = null;
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[2 * oldKeys.length];
        values = new Object[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldKeys[i] != 0) {
                place(oldKeys[i], oldValues[i]);
            }
        }
    }
}
