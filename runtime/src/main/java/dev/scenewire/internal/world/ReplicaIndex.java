package dev.scenewire.internal.world;

import dev.scenewire.internal.util.IdMap;

/** Finds a replica's table and row by its id. Neighbouring ids share a block, and the last block used is kept at hand. */
final class ReplicaIndex {
    /** What {@link #get} gives for an id that is not there. No replica has row 0. */
    static final long ABSENT = 0;

    private static final int BLOCK_BITS = 5;
    private static final int BLOCK_SIZE = 1 << BLOCK_BITS;

    /** Each has its locations, and then their count. */
    private final IdMap<long[]> blocks = new IdMap<>();

    private final long[] empty = new long[BLOCK_SIZE + 1];
    private long[] lastBlock = empty;
    private long lastNumber;

    static int tableOf(long location) {
        return (int) (location >>> Integer.SIZE);
    }

    static int rowOf(long location) {
        return (int) location;
    }

    long get(long id) {
        return blockOf(id)[placeOf(id)];
    }

    void put(long id, int table, int row) {
        if (blockOf(id) == empty) {
            lastBlock = new long[BLOCK_SIZE + 1];
            blocks.put(lastNumber, lastBlock);
        }
        lastBlock[BLOCK_SIZE] += lastBlock[placeOf(id)] == ABSENT ? 1 : 0;
        lastBlock[placeOf(id)] = (long) table << Integer.SIZE | row;
    }

    /** The id must be here. */
    void remove(long id) {
        long[] block = blockOf(id);
        block[placeOf(id)] = ABSENT;
        if (--block[BLOCK_SIZE] == 0) {
            blocks.remove(lastNumber);
            lastBlock = empty;
        }
    }

    private long[] blockOf(long id) {
        if (id >>> BLOCK_BITS != lastNumber) {
            lastNumber = id >>> BLOCK_BITS;
            long[] found = blocks.get(lastNumber);
            lastBlock = found == null ? empty : found;
        }
        return lastBlock;
    }

    private static int placeOf(long id) {
        return (int) id & (BLOCK_SIZE - 1);
    }
}
