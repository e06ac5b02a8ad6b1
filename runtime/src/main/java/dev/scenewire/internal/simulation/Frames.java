package dev.scenewire.internal.simulation;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.schema.FieldGroup;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.PrimitiveType;
import dev.scenewire.internal.wire.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * A ring of frames, each with the values of one behaviour's {@link FieldGroup}. Any step's number names a frame, which it
 * shares with the steps a whole ring away. For primitives nothing here allocates.
 */
public final class Frames {
    public final FieldGroup group;
    public final FieldValues values;

    private final int mask;
    private final int width;
    private final long[] bits;
    private final int objectWidth;
    private final @Nullable Object[] objects;

    /** Has room for at least {@code count} frames, each with {@code extra} numbers after its primitives. */
    public Frames(FieldGroup group, FieldValues values, int count, int extra) {
        this.group = group;
        this.values = values;
        int capacity = Integer.highestOneBit(2 * count - 1);
        mask = capacity - 1;
        width = group.primitives + extra;
        bits = new long[capacity * width];
        objectWidth = group.fields.length - group.primitives;
        objects = new Object[capacity * objectWidth];
    }

    /** A new ring for the same fields. */
    public Frames like(int count, int extra) {
        return new Frames(group, values, count, extra);
    }

    public int capacity() {
        return mask + 1;
    }

    /** A frame's place in the ring, for arrays that are kept beside it. */
    public int slotOf(long frame) {
        return (int) frame & mask;
    }

    /** A primitive's bits or, past the primitives, an extra number. */
    public long bits(long frame, int index) {
        return bits[slotOf(frame) * width + index];
    }

    public void setBits(long frame, int index, long value) {
        bits[slotOf(frame) * width + index] = value;
    }

    /** For a field that is no primitive. */
    public @Nullable Object value(long frame, int index) {
        return objects[slotOf(frame) * objectWidth + index - group.primitives];
    }

    public void setValue(long frame, int index, @Nullable Object value) {
        objects[slotOf(frame) * objectWidth + index - group.primitives] = value;
    }

    /** Fills a frame from the fields. Nothing that the game does afterwards changes it. */
    public void save(long frame, Behaviour from) {
        group.save(from, bits, slotOf(frame) * width);
        if (objectWidth > 0) {
            saveObjects(frame, from, true);
        }
    }

    /** Sets the fields from a frame, past every wrapper. */
    public void load(long frame, Behaviour to) {
        group.load(to, bits, slotOf(frame) * width);
        if (objectWidth > 0) {
            loadObjects(frame, to, true);
        }
    }

    /** Like {@link #save}, but keeps the game's own instances, for {@link #putBack}. */
    public void setAside(long frame, Behaviour from) {
        group.save(from, bits, slotOf(frame) * width);
        saveObjects(frame, from, false);
    }

    public void putBack(long frame, Behaviour to) {
        group.load(to, bits, slotOf(frame) * width);
        loadObjects(frame, to, false);
    }

    /** Like {@link #save}, for one field. */
    void saveField(long frame, int index, Behaviour from) {
        SyncedField field = group.fields[index];
        if (field.primitive == null) {
            setValue(frame, index, values.copy(field, field.get(from)));
        } else {
            setBits(frame, index, field.bits(from));
        }
    }

    /** Like {@link #load}, for one field. */
    public void loadField(long frame, int index, Behaviour to) {
        SyncedField field = group.fields[index];
        if (field.primitive == null) {
            field.store(to, 0, values.copy(field, value(frame, index)));
        } else {
            field.store(to, bits(frame, index), null);
        }
    }

    /** Whether a behaviour's field holds what a frame has for it. */
    public boolean isHeldBy(long frame, int index, Behaviour behaviour) {
        SyncedField field = group.fields[index];
        return field.primitive == null
                ? values.alike(field, field.exactType(), value(frame, index), field.get(behaviour))
                : bits(frame, index) == field.bits(behaviour) || isSameNumber(frame, index, field.bits(behaviour));
    }

    /** Fills a frame from one of another ring, with the extra numbers that both have. */
    public void copy(long frame, Frames from, long theirs) {
        System.arraycopy(
                from.bits, from.slotOf(theirs) * from.width, bits, slotOf(frame) * width, Math.min(width, from.width));
        System.arraycopy(
                from.objects, from.slotOf(theirs) * objectWidth, objects, slotOf(frame) * objectWidth, objectWidth);
    }

    public void copyField(long frame, int index, Frames from, long theirs) {
        if (index < group.primitives) {
            setBits(frame, index, from.bits(theirs, index));
        } else {
            setValue(frame, index, from.value(theirs, index));
        }
    }

    /** Whether a field would travel alike from two frames, so that what its precision hides is no difference. */
    public boolean alike(long frame, int index, Frames other, long theirs) {
        SyncedField field = group.fields[index];
        return field.primitive == null
                ? values.travelAlike(field, value(frame, index), other.value(theirs, index))
                : field.primitive.arriveAlike(bits(frame, index), other.bits(theirs, index));
    }

    /** The same for all fields. */
    public boolean alike(long frame, Frames other, long theirs) {
        return firstDifference(frame, other, theirs) < 0;
    }

    /** The position of the first field that is not alike in two frames, or -1. */
    public int firstDifference(long frame, Frames other, long theirs) {
        for (int i = 0; i < group.fields.length; i++) {
            if (!alike(frame, i, other, theirs)) {
                return i;
            }
        }
        return -1;
    }

    /** A field's value, boxed if it is a primitive. */
    public @Nullable Object get(long frame, int index) {
        PrimitiveType primitive = group.fields[index].primitive;
        return primitive == null ? value(frame, index) : primitive.box(bits(frame, index));
    }

    /** Reads a field exactly as it was written. */
    public void read(long frame, int index, Input in) {
        ValueType type = group.fields[index].exactType();
        if (type instanceof PrimitiveType primitive) {
            setBits(frame, index, primitive.readBits(in));
        } else {
            setValue(frame, index, type.read(in));
        }
    }

    /** A frame keeps each NaN's own bits, and a field gives the same ones for all. */
    private boolean isSameNumber(long frame, int index, long other) {
        return ((PrimitiveType) group.fields[index].exactType()).arriveAlike(bits(frame, index), other);
    }

    private void saveObjects(long frame, Behaviour from, boolean copies) {
        for (int i = group.primitives; i < group.fields.length; i++) {
            Object value = group.fields[i].get(from);
            setValue(frame, i, copies ? values.copy(group.fields[i], value) : value);
        }
    }

    private void loadObjects(long frame, Behaviour to, boolean copies) {
        for (int i = group.primitives; i < group.fields.length; i++) {
            Object value = value(frame, i);
            group.fields[i].store(to, 0, copies ? values.copy(group.fields[i], value) : value);
        }
    }
}
