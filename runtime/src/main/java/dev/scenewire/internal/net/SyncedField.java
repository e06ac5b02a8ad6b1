package dev.scenewire.internal.net;

import dev.scenewire.internal.state.CollectionType;
import dev.scenewire.internal.state.Contents;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PrimitiveType;
import dev.scenewire.internal.wire.ValueType;
import org.jspecify.annotations.Nullable;

/** One {@code @Sync} field of one class, in one world. */
final class SyncedField {
    // The weaver passes these.
    private static final int FROM_OWNER = 1;
    private static final int OWNER_ONLY = 2;
    private static final int QUERY = 4;
    private static final int HOOKED = 8;
    private static final int VALIDATED = 16;
    private static final int PLAIN = 32;
    static final int UNRELIABLE = 64;
    private static final int INTERPOLATED = 128;
    private static final int DEGREES = 256;
    private static final int RADIANS = 512;
    static final int NON_FINITE = 1024;

    final String name;
    final int index;

    /** Its place among the fields of its replica. */
    final int slot;

    /** Its bit in the masks of its replica. */
    final long bit;

    final boolean fromOwner;
    final boolean ownerOnly;
    final boolean query;
    final boolean hooked;
    final boolean validated;
    final boolean unreliable;
    final boolean interpolated;
    final boolean allowNonFinite;

    /** A full turn if it is an angle, and otherwise 0. */
    final double turn;
    /** Whether its class has straight-line code to send and receive it. */
    final boolean plain;

    final ValueType type;
    final @Nullable PrimitiveType primitive;
    final @Nullable CollectionType collection;
    long bytes;

    SyncedField(String name, int index, int flags, ValueType type) {
        this.name = name;
        this.index = index;
        this.type = type;
        slot = index % Long.SIZE;
        bit = 1L << slot;
        fromOwner = (flags & FROM_OWNER) != 0;
        ownerOnly = (flags & OWNER_ONLY) != 0;
        query = (flags & QUERY) != 0;
        hooked = (flags & HOOKED) != 0;
        validated = (flags & VALIDATED) != 0;
        plain = (flags & PLAIN) != 0;
        unreliable = (flags & UNRELIABLE) != 0;
        interpolated = (flags & INTERPOLATED) != 0;
        allowNonFinite = (flags & NON_FINITE) != 0;
        turn = (flags & DEGREES) != 0 ? 360 : (flags & RADIANS) != 0 ? 2 * Math.PI : 0;
        primitive = type instanceof PrimitiveType simple ? simple : null;
        collection = type instanceof CollectionType items ? items : null;
    }

    @Nullable
    Object get(Networked behaviour) {
        return primitive == null ? behaviour.scenewire$value(index) : primitive.box(behaviour.scenewire$bits(index));
    }

    void set(Networked behaviour, @Nullable Object value) {
        behaviour.scenewire$store(index, bitsOf(value), value);
    }

    /** Whether its reader has to know when it was written. */
    boolean isTimed() {
        return unreliable || interpolated;
    }

    boolean hasMutableItems() {
        return query && collection != null;
    }

    long bitsOf(@Nullable Object value) {
        return primitive == null ? 0 : primitive.unbox(value);
    }

    Contents contents(Networked behaviour) {
        return CollectionType.contentsOf(behaviour.scenewire$value(index));
    }

    /** Writes the value or, unless {@code whole}, only what has happened to a collection. */
    void write(Output out, Networked behaviour, boolean whole) {
        if (primitive != null) {
            primitive.writeBits(out, behaviour.scenewire$bits(index));
        } else {
            writeValue(out, behaviour.scenewire$value(index), whole);
        }
    }

    void writeValue(Output out, @Nullable Object value, boolean whole) {
        if (collection != null && !whole) {
            collection.writeChanges(out, value);
        } else {
            type.write(out, value);
        }
    }

    /** What two peers have to agree on. */
    String signature() {
        return type
                + (fromOwner ? " from the owner" : "")
                + (ownerOnly ? " for the owner only" : "")
                + (unreliable ? " sent unreliably" : "")
                + (interpolated ? " with interpolation" : "");
    }
}
