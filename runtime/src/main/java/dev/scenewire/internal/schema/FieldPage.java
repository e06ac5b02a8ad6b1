package dev.scenewire.internal.schema;

import dev.scenewire.internal.wire.Input;
import org.jspecify.annotations.Nullable;

/** Up to 64 of a class's synced fields, so that any set of them is one {@code long}. Each {@code long} here is such a set. */
public final class FieldPage {
    public final int number;
    public final SyncedField[] fields;
    public final long all;
    public final long fromOwner;
    public final long ownerOnly;
    public final long queried;
    public final long collections;
    public final long mutableItems;
    public final long hooked;

    /** Those that an owner is sent as state. What it writes reaches it only when the host overrules it. */
    public final long forOwner;

    /** Those that any other client is sent. */
    public final long forNonOwners;

    /** Those for which the host runs game code as a write arrives. */
    public final long observed;

    /** Those that go through a {@link ClassDescriptor.ValueWriter} and a {@link ClassDescriptor.ValueReader}. */
    public final long delegated;

    public final long referring;
    public final long unreliable;
    public final long interpolated;
    public final long predicted;
    public final long rewound;

    /** Those whose reader has to know when they were sent. */
    public final long timed;

    /** Encodes the whole page. It belongs to the most derived class that has a field in the page. */
    public final ClassDescriptor descriptor;

    FieldPage(int number, SyncedField[] fields, ClassDescriptor descriptor) {
        this.descriptor = descriptor;
        this.number = number;
        this.fields = fields;
        long state = 0;
        for (SyncedField field : fields) {
            state |= field.input ? 0 : field.bit;
        }
        all = state;
        fromOwner = maskOf(SyncedField.FROM_OWNER);
        ownerOnly = maskOf(SyncedField.OWNER_ONLY);
        queried = maskOf(SyncedField.QUERY);
        collections = maskOf(SyncedField.COLLECTION);
        hooked = maskOf(SyncedField.HOOKED);
        delegated = maskOf(SyncedField.DELEGATED);
        referring = maskOf(SyncedField.REFERS);
        unreliable = maskOf(SyncedField.UNRELIABLE);
        interpolated = maskOf(SyncedField.INTERPOLATED);
        observed = hooked | maskOf(SyncedField.VALIDATED);
        forOwner = all & ~fromOwner;
        forNonOwners = all & ~ownerOnly;
        mutableItems = queried & collections;
        predicted = maskOf(SyncedField.PREDICTED);
        rewound = maskOf(SyncedField.REWOUND);
        timed = unreliable | interpolated | predicted | rewound;
    }

    /** Whether its fields need state beside their row. */
    public boolean needsReplica() {
        return (delegated | timed) != 0;
    }

    /** The field of a mask's lowest bit. */
    public SyncedField first(long mask) {
        return fields[Long.numberOfTrailingZeros(mask)];
    }

    public SyncedField readField(Input in) {
        return fields[in.readIndex(fields.length, "a field's number")];
    }

    /** For woven code. Only the field's type has an enum's constants at hand. */
    public @Nullable Object readConstant(Input in, int slot) {
        return fields[slot].type.read(in);
    }

    private long maskOf(int flag) {
        long mask = 0;
        for (SyncedField field : fields) {
            mask |= (field.flags & flag) == 0 ? 0 : field.bit;
        }
        return mask & all;
    }
}
