package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.collection.SyncCollection;
import org.jspecify.annotations.Nullable;

/** Ties a synced collection to its field while no other peer knows the behaviour. A change then only runs the hook. */
public final class UnsharedCollection implements Contents.Holder {
    private final Behaviour behaviour;
    private final ClassDescriptor descriptor;
    private final int field;
    private final String name;

    private UnsharedCollection(Behaviour behaviour, ClassDescriptor descriptor, int field, String name) {
        this.behaviour = behaviour;
        this.descriptor = descriptor;
        this.field = field;
        this.name = name;
    }

    /** Each woven constructor ends with this, for each of its class's collections. */
    public static void bind(
            Behaviour self, @Nullable SyncCollection collection, ClassDescriptor descriptor, int field, String name) {
        if (collection == null) {
            throw new NullPointerException("The synced collection " + name + " is null");
        }
        collection.scenewire$contents().bind(new UnsharedCollection(self, descriptor, field, name));
    }

    @Override
    public boolean mayWrite() {
        return true;
    }

    @Override
    public boolean isShared() {
        return false;
    }

    @Override
    public void requireRoomFor(int size) {}

    @Override
    public boolean mayLackHiddenObjects() {
        return false;
    }

    @Override
    public int maxSize() {
        return Integer.MAX_VALUE;
    }

    @Override
    public double now() {
        return 0;
    }

    @Override
    public void markDirty() {}

    @Override
    public void changed() {
        descriptor.hook(behaviour, field, 0, null);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A behaviour's own equals is the game's business.
    public boolean equals(@Nullable Object other) {
        return other instanceof UnsharedCollection that && behaviour == that.behaviour && field == that.field;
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
