package dev.scenewire.internal.world;

import dev.scenewire.internal.util.IdMap;
import java.util.Objects;

/** Finds a replica's table and row by its id. Neighbouring ids share a block. */
final class ReplicaIndex {
    /** What {@link #get} gives for an id that is not there. No replica has row 0. */
    static final long ABSENT = 0;

    private static final int BLOCK_BITS = 5;
    private static final int BLOCK_SIZE = 1 << BLOCK_BITS;

    /** Each has its locations, and then their count. */
    private IdMap<long[]> blocks = new IdMap<>();

    static int tableOf(long location) {
        return (int) (location >>> Integer.SIZE);
    }

    static int rowOf(long location) {
        return (int) location;
    }

    long get(long id) {
        long[] block = blocks.get(id >>> BLOCK_BITS);
        return block == null ? ABSENT : block[placeOf(id)];
    }

    void put(long id, int table, int row) {
        long[] block = blocks.get(id >>> BLOCK_BITS);
        if (block == null) {
            block = new long[BLOCK_SIZE + 1];
            blocks.put(id >>> BLOCK_BITS, block);
        }
        block[BLOCK_SIZE] += block[placeOf(id)] == ABSENT ? 1 : 0;
        block[placeOf(id)] = (long) table << Integer.SIZE | row;
    }

    void remove(long id) {
        long[] block = Objects.requireNonNull(blocks.get(id >>> BLOCK_BITS));
        block[placeOf(id)] = ABSENT;
        if (--block[BLOCK_SIZE] == 0) {
            blocks.remove(id >>> BLOCK_BITS);
        }
    }

    void clear() {
        blocks = new IdMap<>();
    }

    private static int placeOf(long id) {
        return (int) id & (BLOCK_SIZE - 1);
    }
}
