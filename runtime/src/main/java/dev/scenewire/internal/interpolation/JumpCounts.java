package dev.scenewire.internal.interpolation;

/** The count of teleports, modulo 4, that last came with each field of a page. */
final class JumpCounts {
    // Each field's count is its bit in these two.
    private long low;
    private long high;

    /** Sets the count of these fields, and returns whether any had another. */
    boolean update(long mask, int count) {
        long lowChanges = (low ^ -(count & 1L)) & mask;
        long highChanges = (high ^ -(count >> 1 & 1L)) & mask;
        low ^= lowChanges;
        high ^= highChanges;
        return (lowChanges | highChanges) != 0;
    }
}
