package dev.scenewire.internal.util;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A list that only grows, and never copies its items. One large array would also live among the old objects, where the
 * collector makes each store several times as slow.
 */
public final class ChunkedList<E extends @Nullable Object> extends AbstractList<E> implements RandomAccess {
    private static final int CHUNK_BITS = 8;
    private static final int CHUNK_SIZE = 1 << CHUNK_BITS;

    private @Nullable Object[][] chunks = new Object[1][];
    private @Nullable Object[] last = {};
    private int size;

    @Override
    public boolean add(E item) {
        int place = size & (CHUNK_SIZE - 1);
        if (place == 0) {
            addChunk();
        }
        last[place] = item;
        size++;
        return true;
    }

    private void addChunk() {
        int number = size >>> CHUNK_BITS;
        if (number == chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * number);
        }
        last = new Object[CHUNK_SIZE];
        chunks[number] = last;
    }

    @Override
    @SuppressWarnings({"unchecked", "NullAway"}) // Only items of E are ever stored.
    public E get(int index) {
        Objects.checkIndex(index, size);
        return (E) chunks[index >>> CHUNK_BITS][index & (CHUNK_SIZE - 1)];
    }

    @Override
    public int size() {
        return size;
    }
}
