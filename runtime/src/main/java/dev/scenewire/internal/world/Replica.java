package dev.scenewire.internal.world;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.ChangeTracker;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.wire.ValueSnapshot;
import org.jspecify.annotations.Nullable;

/**
 * A row of a {@link ReplicaTable}, with the state that only some rows need. It stays valid as rows move, and after its
 * object has gone. A replica is one page of a shared behaviour's fields, under an id of its own; the first page also takes
 * the calls. Every {@code long} here but the id is a mask of the page's fields.
 */
public final class Replica {
    /** What interpolation keeps on a replica. Only that package knows its type. */
    public interface Timing {
        void ownerChanged(long lockedBefore);
    }

    public final ReplicaTable table;
    public final FieldPage page;
    public final Behaviour behaviour;
    public final SharedObject object;

    /** It changes only as a client joins, if the host has restarted the scene. */
    public long id;

    /** Those that have been received, and whose hook is still to run. */
    public long arrived;

    /** On the host, those whose value the owner is to be told. */
    public long resets;

    /** On the host, those that are to go at once and reliably, as their readers may hold anything. */
    public long urgent;

    /** On the owner, those in which the host may hold a hidden object where this peer has a null. */
    public long mayHoldHidden;

    /** For each compared field that is no collection of mutable items, its value when last seen. */
    public @Nullable ValueSnapshot @Nullable [] seen;

    /** On the host, the bits that each of the predicted primitives in {@link #sentKnown} was last sent with. */
    public long @Nullable [] sentBits;

    public long sentKnown;
    public @Nullable Timing timing;

    int row;

    private long locked;
    private boolean predicted;

    /** For each field from the owner, how often the host has overruled it. A write made before the owner knew is stale. */
    private long @Nullable [] epochs;

    Replica(ReplicaTable table, int row, SharedObject object) {
        this.table = table;
        this.row = row;
        this.object = object;
        page = table.page;
        behaviour = table.behaviour(row);
        id = table.id(row);
        locked = findLocked();
    }

    /** Those that this peer has no authority over. */
    public long locked() {
        return locked;
    }

    /** Those that this client predicts, and so takes from the host only as a step's whole state. */
    public long predicted() {
        return predicted ? page.predicted : 0;
    }

    public void setPredicted(boolean now) {
        predicted = now;
        table.bind(behaviour, row, this);
    }

    /** Makes the checks of a write, for a change that woven code did not make. */
    public boolean mayWrite(SyncedField field) {
        long refused = table.owner.phase().predicting ? locked & ~predicted() : locked;
        return table.owner.checkWrite(behaviour, field, (refused & field.bit) == 0);
    }

    boolean isPredicted() {
        return predicted;
    }

    /** The fields that a client is sent as state. */
    public long readableBy(PlayerState player) {
        return object.owner == player ? page.forOwner : page.forNonOwners;
    }

    public long dirty() {
        return row == ChangeTracker.NO_ROW ? 0 : table.dirty(row);
    }

    public void mark(long mask) {
        if (mask != 0) {
            table.mark(row, mask);
        }
    }

    /** Sends these fields again as they are now, to readers who may hold anything. */
    public void markWhole(long mask) {
        for (long left = mask & page.collections; left != 0; left &= left - 1) {
            page.first(left).contents(behaviour).sendWhole();
        }
        urgent |= mask;
        mark(mask);
    }

    /** Leaves only these fields dirty. */
    public void cleanAllBut(long mask) {
        if (row != ChangeTracker.NO_ROW) {
            table.clean(row);
            mark(mask);
        }
    }

    public long epochOf(SyncedField field) {
        return epochs == null ? 0 : epochs[field.slot];
    }

    public void setEpoch(SyncedField field, long epoch) {
        if (epochs == null) {
            epochs = new long[page.fields.length];
        }
        epochs[field.slot] = epoch;
    }

    /** Whether this peer writes the fields that are from the owner. */
    boolean isOwnedHere() {
        return object.owner == null ? table.owner.isHost() : object.owner.isLocal();
    }

    void ownerChanged() {
        long before = locked;
        locked = findLocked();
        mayHoldHidden &= ~locked;
        table.bind(behaviour, row, this);
        if (timing != null) {
            timing.ownerChanged(before);
        }
    }

    private long findLocked() {
        return (table.owner.isHost() ? 0 : page.all & ~page.fromOwner) | (isOwnedHere() ? 0 : page.fromOwner);
    }
}
