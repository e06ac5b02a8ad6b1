package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.collection.CollectionType;
import dev.scenewire.internal.collection.Contents;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PrimitiveType;
import dev.scenewire.internal.wire.ValueType;
import org.jspecify.annotations.Nullable;

/** One {@code @Sync} or {@code @PlayerInput} field of one class, in one world. */
public final class SyncedField {
    // The weaver passes these.
    static final int FROM_OWNER = 1;
    static final int OWNER_ONLY = 2;
    static final int QUERY = 4;
    static final int HOOKED = 8;
    static final int VALIDATED = 16;
    static final int DELEGATED = 32;
    static final int UNRELIABLE = 64;
    static final int INTERPOLATED = 128;
    private static final int DEGREES = 256;
    private static final int RADIANS = 512;
    static final int NON_FINITE = 1024;
    static final int PREDICTED = 2048;
    static final int REWOUND = 4096;
    private static final int INPUT = 8192;
    private static final int PULSE = 16_384;

    // These follow from the type.
    static final int COLLECTION = 1 << 20;
    static final int REFERS = 1 << 21;

    public final String name;
    public final int index;

    /** Its place in its page. */
    public final int slot;

    /** Its bit in the masks of its page. */
    public final long bit;

    public final boolean fromOwner;
    public final boolean ownerOnly;
    public final boolean query;
    public final boolean hooked;
    public final boolean validated;
    public final boolean unreliable;
    public final boolean interpolated;
    public final boolean allowNonFinite;
    public final boolean predicted;

    /** An input is in none of its page's masks, as it is no state. */
    public final boolean input;

    public final boolean pulse;

    /** A full turn if it is an angle, and otherwise 0. */
    public final double turn;

    public final ValueType type;
    public final @Nullable PrimitiveType primitive;
    public final @Nullable CollectionType collection;

    final int flags;

    final ClassDescriptor descriptor;

    private ValueType exactType;
    private long bytes;

    SyncedField(ClassDescriptor descriptor, String name, int index, int flags, ValueType type) {
        this.descriptor = descriptor;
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
        unreliable = (flags & UNRELIABLE) != 0;
        interpolated = (flags & INTERPOLATED) != 0;
        allowNonFinite = (flags & NON_FINITE) != 0;
        predicted = (flags & PREDICTED) != 0;

        input = (flags & INPUT) != 0;
        pulse = (flags & PULSE) != 0;
        exactType = type;
        turn = (flags & DEGREES) != 0 ? 360 : (flags & RADIANS) != 0 ? 2 * Math.PI : 0;
        primitive = type instanceof PrimitiveType simple ? simple : null;
        collection = primitive == null && type instanceof CollectionType items ? items : null;
        this.flags = flags | (collection == null ? 0 : COLLECTION) | (type.refers() ? REFERS : 0);
    }

    /** For a predicted field or an input: its type with no rounding. */
    public ValueType exactType() {
        return exactType;
    }

    void setExactType(ValueType exact) {
        exactType = exact;
    }

    /** The value, boxed if it is a primitive. */
    public @Nullable Object get(Behaviour behaviour) {
        return primitive == null ? descriptor.value(behaviour, index) : primitive.box(bits(behaviour));
    }

    /** For a primitive. */
    public long bits(Behaviour behaviour) {
        return descriptor.bits(behaviour, index);
    }

    /** For a collection. */
    public Contents contents(Behaviour behaviour) {
        return CollectionType.contentsOf(descriptor.value(behaviour, index));
    }

    public void set(Behaviour behaviour, @Nullable Object value) {
        store(behaviour, bitsOf(value), value);
    }

    /** Stores a primitive's bits or else the value, past every wrapper. */
    public void store(Behaviour behaviour, long bits, @Nullable Object value) {
        descriptor.store(behaviour, index, bits, value);
    }

    /** Runs the {@code @Change} hook, if there is one, with what the field held before. */
    public void runHook(Behaviour behaviour, long bits, @Nullable Object value) {
        descriptor.hook(behaviour, index, bits, value);
    }

    public @Nullable Object validate(Behaviour behaviour, @Nullable Object proposed) {
        return descriptor.validate(behaviour, index, proposed);
    }

    public long validateBits(Behaviour behaviour, long proposed) {
        return descriptor.validateBits(behaviour, index, proposed);
    }

    public long bitsOf(@Nullable Object value) {
        return primitive == null ? 0 : primitive.unbox(value);
    }

    /** Writes the whole present value. */
    public void write(Output out, Behaviour behaviour) {
        if (primitive == null) {
            type.write(out, get(behaviour));
        } else {
            primitive.writeBits(out, bits(behaviour));
        }
    }

    /** Whether its reader has to know when it was written. */
    public boolean isTimed() {
        return unreliable || interpolated;
    }

    public boolean hasMutableItems() {
        return query && collection != null;
    }

    /** How many bytes of its values this peer has encoded for sending, while that was counted. */
    public long bytes() {
        return bytes;
    }

    public void countBytes(int more) {
        bytes += more;
    }

    /** What two peers have to agree on. */
    String signature() {
        return type
                + (fromOwner ? " from the owner" : "")
                + (ownerOnly ? " for the owner only" : "")
                + (unreliable ? " sent unreliably" : "")
                + (interpolated ? " with interpolation" : "")
                + (predicted ? " with prediction" : "")
                + ((flags & REWOUND) != 0 ? " with rewinding" : "")
                + (pulse ? " as a pulse" : input ? " as an input" : "");
    }
}
