package dev.scenewire.internal.replication.host;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.connection.RecordBuffer;
import dev.scenewire.internal.replication.TrafficCounter;
import dev.scenewire.internal.schema.ChangeTracker;
import dev.scenewire.internal.schema.RowCursor;
import dev.scenewire.internal.sync.DirtyStateCleaner;
import dev.scenewire.internal.world.ReplicaTable;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sends the rows that are {@linkplain ReplicaTable#isSameForAll the same for all clients}. None of their fields can fail, so
 * their descriptor's own loop encodes them straight into the buffer.
 */
final class RowSender {
    /** So much is encoded before it is copied to the clients, which keeps the buffer small and in the cache. */
    private static final int CHUNK_BYTES = 32 << 10;

    private final DirtyStateCleaner cleaner;
    private final TrafficCounter counter;
    private final DirtyRows dirtyRows = new DirtyRows();
    private final ListedRows listedRows = new ListedRows();
    private final Map<ReplicaTable, BitSet> added = new LinkedHashMap<>();

    RowSender(DirtyStateCleaner cleaner, TrafficCounter counter) {
        this.cleaner = cleaner;
        this.counter = counter;
    }

    /**
     * Sends and cleans a table's dirty rows after this one, and leaves those that need routing. It stops once the buffer
     * has a chunk, and returns the row to go on after, or {@link ChangeTracker#NO_ROW} at the end.
     */
    int sendDirty(ReplicaTable table, int after, RecordBuffer buffer) {
        return dirtyRows.send(table, after, buffer);
    }

    /** Notes a row for {@link #sendAdded}. */
    void add(ReplicaTable table, int row) {
        added.computeIfAbsent(table, unused -> new BitSet()).set(row);
    }

    /** Sends all that anyone may read of the rows that were added, class by class. */
    void sendAdded(RecordBuffer buffer) {
        added.forEach((table, rows) -> {
            listedRows.rows = rows;
            listedRows.send(table, ChangeTracker.NO_ROW, buffer);
        });
        added.clear();
    }

    private abstract class Rows extends RowCursor {
        @Nullable
        ReplicaTable table;

        @Nullable
        RecordBuffer buffer;

        int row;

        /** Returns the row that it stopped at. */
        final int send(ReplicaTable source, int after, RecordBuffer target) {
            table = source;
            buffer = target;
            row = after;
            source.page.descriptor.writeRows(this, target.entries(), source.page);
            buffer = null;
            return row;
        }

        final Behaviour begin(ReplicaTable source, long fields) {
            Behaviour behaviour = source.behaviour(row);
            mask = fields;
            Objects.requireNonNull(buffer).beginEntry(source.id(row), fields);
            counter.count(source.page, behaviour, fields);
            return behaviour;
        }
    }

    private final class DirtyRows extends Rows {
        @Override
        public @Nullable Behaviour next() {
            ReplicaTable source = Objects.requireNonNull(table);
            if (row != ChangeTracker.NO_ROW && Objects.requireNonNull(buffer).size() > CHUNK_BYTES) {
                return null;
            }
            for (row = source.nextDirty(row); row != ChangeTracker.NO_ROW; row = source.nextDirty(row)) {
                if (source.isSameForAll(row)) {
                    long fields = source.dirty(row) & source.page.forNonOwners;
                    cleaner.sent(source, row);
                    if (fields != 0) {
                        return begin(source, fields);
                    }
                }
            }
            return null;
        }
    }

    private final class ListedRows extends Rows {
        BitSet rows = new BitSet();

        @Override
        public @Nullable Behaviour next() {
            ReplicaTable source = Objects.requireNonNull(table);
            long fields = source.page.forNonOwners;
            row = rows.nextSetBit(row + 1);
            return row < 0 || fields == 0 ? null : begin(source, fields);
        }
    }
}
