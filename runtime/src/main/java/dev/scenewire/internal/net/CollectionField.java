package dev.scenewire.internal.net;

import dev.scenewire.internal.state.Contents;
import org.jspecify.annotations.Nullable;

/** Ties a synced collection to the field that holds it. */
final class CollectionField implements Contents.Holder {
    private final Networked behaviour;
    private final int field;
    private final String name;

    CollectionField(Networked behaviour, int field, String name) {
        this.behaviour = behaviour;
        this.field = field;
        this.name = name;
    }

    @Override
    public boolean mayWrite() {
        Replica shared = behaviour.replica;
        return shared == null || Networked.scenewire$mayWrite(behaviour, field, shared.schema.fields[field].fromOwner);
    }

    @Override
    public boolean isShared() {
        return behaviour.replica != null;
    }

    @Override
    public void requireRoomFor(int size) {
        if (behaviour.replica != null) {
            behaviour.replica.session.requireRoom(name, size);
        }
    }

    @Override
    public boolean mayLackHiddenObjects() {
        Replica shared = behaviour.replica;
        return shared != null && (shared.pageOf(field).mayHoldHidden & 1L << field) != 0;
    }

    @Override
    public int maxSize() {
        return behaviour.replica == null ? Integer.MAX_VALUE : behaviour.replica.session.maxCollectionSize;
    }

    @Override
    public double now() {
        return behaviour.replica == null ? 0 : behaviour.replica.session.now;
    }

    @Override
    public void markDirty() {
        Networked.scenewire$changed(behaviour, field);
    }

    @Override
    public void changed() {
        markDirty();
        Replica shared = behaviour.replica;
        if (shared != null && shared.schema.fields[field].query) {
            shared.session.watch.written(shared.pageOf(field), shared.schema.fields[field]);
        }
        behaviour.scenewire$hook(field, 0, null);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A behaviour's own equals is the game's business.
    public boolean equals(@Nullable Object other) {
        return other instanceof CollectionField that && behaviour == that.behaviour && field == that.field;
    }

    @Override
    public int hashCode() {
        return field;
    }

    @Override
    public String toString() {
        return name;
    }
}
