package dev.scenewire.internal.save;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one world has read and written in its current tick, or since its last one. A world reuses one of these, under
 * the monitor of its {@link SharedTable}.
 */
final class Transaction {
    /** Up to this many names stay in the map, so that a game which reads the same keys each tick allocates nothing. */
    private static final int KEPT_NAMES = 64;

    private enum Read {
        NONE,
        CURRENT,
        OUTDATED
    }

    final Map<String, Edit> edits = new HashMap<>();
    private Map<String, Read> reads = new HashMap<>();
    private int readCount;

    /** The thread of its tick, or null between ticks. */
    @Nullable
    Thread ticker;

    long firstEditNanos;

    /** The number of its latest commit, or 0. */
    long lastCommit;

    void noteRead(String name) {
        Read before = reads.put(name, Read.CURRENT);
        readCount += before == null || before == Read.NONE ? 1 : 0;
    }

    void noteOthersWrite(String name) {
        reads.replace(name, Read.CURRENT, Read.OUTDATED);
    }

    boolean isOutdated(String name) {
        return reads.get(name) == Read.OUTDATED;
    }

    boolean hasReads() {
        return readCount > 0;
    }

    void forgetRead(String name) {
        Read before = reads.replace(name, Read.NONE);
        readCount -= before == null || before == Read.NONE ? 0 : 1;
    }

    void forgetReads() {
        if (reads.size() > KEPT_NAMES) {
            reads = new HashMap<>();
        } else {
            reads.replaceAll((name, read) -> Read.NONE);
        }
        readCount = 0;
    }
}
