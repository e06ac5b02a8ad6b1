package dev.scenewire.internal.replication.client;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.schema.ChangeTracker;
import dev.scenewire.internal.schema.RowCursor;
import dev.scenewire.internal.sync.ReceivedValues;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.ReplicaTable;
import dev.scenewire.internal.world.Replicas;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Steps through the entries of a {@code STATE} record. */
final class EntryCursor extends RowCursor {
    private final Replicas replicas;
    private final ReceivedValues received;
    private final Input in;
    private long id;

    /** Whether the present entry's values have been handed out, so that the next head is due. */
    private boolean taken = true;

    private boolean ended;
    private @Nullable ReplicaTable run;
    private int row;

    EntryCursor(Replicas replicas, ReceivedValues received, Input in) {
        this.received = received;
        this.replicas = replicas;
        this.in = in;
    }

    void beginRecord() {
        id = 0;
        mask = 0;
        taken = true;
        ended = false;
    }

    /** Reads the next head, unless an entry is waiting to be taken. */
    boolean hasEntry() {
        if (taken && !ended) {
            long head = in.readVarint();
            ended = head == 0;
            id += Input.unzigzag(head >>> 1);
            mask = ended || (head & 1) != 0 ? mask : in.readVarint();
            taken = false;
        }
        return !ended;
    }

    /** Returns the present entry's id. The caller is to read its values. */
    long take() {
        taken = true;
        return id;
    }

    /**
     * Reads a run of one class's entries in its descriptor's loop, for as long as that can store every value by itself.
     * Returns false if it cannot for the first.
     */
    boolean readRun() {
        ReplicaTable table = replicas.findTable(id);
        row = replicas.rowOf(id);
        if (table == null || table.page.needsReplica() || !mayStoreAll(table)) {
            return false;
        }
        run = table;
        table.page.descriptor.readRows(this, in, table.page);
        return true;
    }

    @Override
    public @Nullable Behaviour next() {
        ReplicaTable table = Objects.requireNonNull(run);
        if (taken) {
            Replica stored = table.findReplica(row);
            if (stored != null) {
                received.afterStoring(stored, mask);
            }
            row = hasEntry() ? replicas.rowIn(table, id, row + 1) : ChangeTracker.NO_ROW;
            if (row == ChangeTracker.NO_ROW || !mayStoreAll(table)) {
                return null;
            }
        }
        if ((mask & table.page.hooked) != 0) {
            received.beforeStoring(table.replica(row), mask);
        }
        taken = true;
        return table.behaviour(row);
    }

    /** A row without a replica has no owner. A mask with no field, or a wrong one, is left to the full check. */
    private boolean mayStoreAll(ReplicaTable table) {
        Replica replica = table.findReplica(row);
        return mask != 0 && (mask & ~(replica == null ? table.page.all : replica.locked())) == 0;
    }
}
