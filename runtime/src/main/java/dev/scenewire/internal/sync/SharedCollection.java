package dev.scenewire.internal.sync;

import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.world.Replica;
import java.util.function.BiConsumer;

/** Ties a synced collection to its field once its behaviour is shared. */
final class SharedCollection implements Contents.Holder {
    private final Replica replica;
    private final SyncedField field;
    private final SizeLimits limits;
    private final NetworkClock clock;
    private final BiConsumer<Replica, SyncedField> onMutableItemsWritten;

    SharedCollection(
            Replica replica,
            SyncedField field,
            SizeLimits limits,
            NetworkClock clock,
            BiConsumer<Replica, SyncedField> onMutableItemsWritten) {
        this.replica = replica;
        this.field = field;
        this.limits = limits;
        this.clock = clock;
        this.onMutableItemsWritten = onMutableItemsWritten;
    }

    @Override
    public boolean mayWrite() {
        return replica.mayWrite(field);
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public void requireRoomFor(int size) {
        limits.requireRoom(field.name, size);
    }

    @Override
    public boolean mayLackHiddenObjects() {
        return (replica.mayHoldHidden & field.bit) != 0;
    }

    @Override
    public int maxSize() {
        return limits.maxCollectionSize();
    }

    @Override
    public double now() {
        return clock.now();
    }

    @Override
    public void markDirty() {
        replica.mark(field.bit);
    }

    @Override
    public void changed() {
        markDirty();
        if (field.query) {
            onMutableItemsWritten.accept(replica, field);
        }
        field.runHook(replica.behaviour, 0, null);
    }

    @Override
    public String toString() {
        return field.name;
    }
}
