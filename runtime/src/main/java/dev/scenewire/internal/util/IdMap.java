package dev.scenewire.internal.util;

import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A map from ids, with no boxing. Neighbouring ids share a block, as they mostly come in a row. The blocks' hash differs
 * in each map, so that a peer cannot choose ids that collide.
 */
public final class IdMap<V> {
    private static final int BLOCK_BITS = 5;
    private static final int BLOCK_SIZE = 1 << BLOCK_BITS;
    private static final int FIRST_CAPACITY = 16;

    private static final class Block {
        final long number;
        final @Nullable Object[] values = new Object[BLOCK_SIZE];
        int size;

        Block(long number) {
            this.number = number;
        }
    }

    private final long multiplier = 0x9e3779b97f4a7c15L + 2L * new Random().nextInt();
    private @Nullable Block[] blocks = new Block[FIRST_CAPACITY];
    private int blockCount;
    private int size;

    @SuppressWarnings("unchecked") // Only values of V are ever stored.
    public @Nullable V get(long id) {
        Block block = blocks[slotOf(id >>> BLOCK_BITS)];
        return block == null ? null : (V) block.values[placeOf(id)];
    }

    int size() {
        return size;
    }

    /** In no particular order. */
    @SuppressWarnings("unchecked") // Only values of V are ever stored.
    public void forEach(Consumer<V> action) {
        for (Block block : blocks) {
            for (int place = 0; block != null && place < BLOCK_SIZE; place++) {
                if (block.values[place] != null) {
                    action.accept((V) block.values[place]);
                }
            }
        }
    }

    /** The id must be new here. */
    public void put(long id, V value) {
        Block block = blocks[slotOf(id >>> BLOCK_BITS)];
        if (block == null) {
            block = new Block(id >>> BLOCK_BITS);
            add(block);
        }
        block.values[placeOf(id)] = value;
        block.size++;
        size++;
    }

    public void remove(long id) {
        int slot = slotOf(id >>> BLOCK_BITS);
        Block block = blocks[slot];
        if (block != null && block.values[placeOf(id)] != null) {
            block.values[placeOf(id)] = null;
            size--;
            if (--block.size == 0) {
                vacate(slot);
            }
        }
    }

    private static int placeOf(long id) {
        return (int) id & (BLOCK_SIZE - 1);
    }

    private int slotOf(long number) {
        int slot = (int) ((number * multiplier) >>> Long.numberOfLeadingZeros(blocks.length - 1L));
        for (Block block = blocks[slot]; block != null && block.number != number; block = blocks[slot]) {
            slot = next(slot);
        }
        return slot;
    }

    private int next(int slot) {
        return (slot + 1) & (blocks.length - 1);
    }

    private void add(Block block) {
        if (4 * ++blockCount > blocks.length) {
            @Nullable Block[] old = blocks;
            blocks = new Block[2 * old.length];
            for (Block each : old) {
                if (each != null) {
                    blocks[slotOf(each.number)] = each;
                }
            }
        }
        blocks[slotOf(block.number)] = block;
    }

    private void vacate(int slot) {
        blocks[slot] = null;
        blockCount--;
        // Those behind it may have been pushed past their own slot, where a search would now stop short.
        for (int at = next(slot); blocks[at] != null; at = next(at)) {
            Block block = Objects.requireNonNull(blocks[at]);
            blocks[at] = null;
            blocks[slotOf(block.number)] = block;
        }
    }
}
