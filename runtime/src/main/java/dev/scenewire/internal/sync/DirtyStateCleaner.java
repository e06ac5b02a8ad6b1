package dev.scenewire.internal.sync;

import dev.scenewire.internal.schema.ChangeTracker;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.ReplicaTable;
import dev.scenewire.internal.world.Replicas;
import java.util.List;

/** Ends the sending of a replica's dirty fields, which is the same on every peer. */
public final class DirtyStateCleaner {
    private final Replicas replicas;
    private final ReferenceIndex references;
    private final ChangeDetector detector;

    DirtyStateCleaner(Replicas replicas, ReferenceIndex references, ChangeDetector detector) {
        this.replicas = replicas;
        this.references = references;
        this.detector = detector;
    }

    public void sent(Replica replica) {
        sentAllBut(replica, 0);
    }

    public void sent(ReplicaTable table, int row) {
        Replica replica = table.findReplica(row);
        if (replica == null) {
            table.clean(row);
        } else {
            sent(replica);
        }
    }

    public void sentAllBut(Replica replica, long unsent) {
        long mask = replica.dirty() & ~unsent;
        replica.cleanAllBut(unsent);
        replica.urgent = 0;
        references.indexUnsent(replica, mask);
        for (long left = mask & replica.page.collections; left != 0; left &= left - 1) {
            replica.page.first(left).contents(replica.behaviour).sent();
        }
        detector.refresh(replica, mask & ~replica.page.queried);
    }

    /** For a host that has nobody to send to. */
    public void discardAll() {
        List<ReplicaTable> tables = replicas.dirtyTables();
        for (int i = 0; i < tables.size(); i++) {
            ReplicaTable table = tables.get(i);
            for (int row = table.nextDirty(ChangeTracker.NO_ROW);
                    row != ChangeTracker.NO_ROW;
                    row = table.nextDirty(row)) {
                sent(table, row);
            }
        }
        replicas.unlistClean();
    }
}
