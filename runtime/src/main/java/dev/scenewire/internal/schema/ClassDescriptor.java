package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * How the runtime reaches the synced fields and calls that one behaviour class declares. The weaver writes a stateless
 * subclass for each such class, and overrides only the methods that its members need. A primitive is passed as bits in a
 * {@code long}, so nothing is boxed.
 */
public abstract class ClassDescriptor {
    /** Writes a field whose {@link ValueType} does the encoding, or which is sent as it was last seen. */
    public interface ValueWriter<C> {
        void write(C context, Output out, int slot);
    }

    /** Takes the fields that are not simply stored as they arrive. {@code keep} is as for {@link ClassDescriptor#read}. */
    public interface ValueReader<C> {
        /** Reads a field whose {@link ValueType} does the decoding. */
        void read(C context, Input in, int slot, long keep);

        /** Takes a value of an interpolated number. */
        void sample(C context, int slot, long bits, long keep);
    }

    /** Tells a behaviour where to report its writes. */
    public abstract void bind(Behaviour behaviour, ChangeTracker tracker, int handle);

    /** Writes the fields of a page that are in {@code mask}, lowest first and inherited ones included. */
    public <C> void write(
            Behaviour behaviour, Output out, FieldPage page, long mask, ValueWriter<C> values, @Nullable C context) {}

    /** Reads the fields of a page that are in {@code mask}, and stores those in {@code keep} past every wrapper. */
    public <C> void read(
            Behaviour behaviour,
            Input in,
            FieldPage page,
            long mask,
            long keep,
            ValueReader<C> values,
            @Nullable C context) {}

    /** Calls {@link #write} for each of a run of behaviours, on a page that has no use for a {@link ValueWriter}. */
    public void writeRows(RowCursor rows, Output out, FieldPage page) {}

    /** Calls {@link #read} for each of a run of behaviours, on a page that has no use for a {@link ValueReader}. */
    public void readRows(RowCursor rows, Input in, FieldPage page) {}

    /** Copies the bits of the predicted primitives that this class declares, in their order, to an array. */
    public void savePredicted(Behaviour behaviour, long[] to, int at) {}

    public void loadPredicted(Behaviour behaviour, long[] from, int at) {}

    /** The same for the inputs. */
    public void saveInputs(Behaviour behaviour, long[] to, int at) {}

    public void loadInputs(Behaviour behaviour, long[] from, int at) {}

    public long bits(Behaviour behaviour, int field) {
        throw unknown(field);
    }

    public @Nullable Object value(Behaviour behaviour, int field) {
        throw unknown(field);
    }

    /** Stores a primitive's bits or else the value, past every wrapper. */
    public void store(Behaviour behaviour, int field, long bits, @Nullable Object value) {
        throw unknown(field);
    }

    /** Runs the field's {@code @Change} hook, if it has one, with what the field held before. */
    public void hook(Behaviour behaviour, int field, long bits, @Nullable Object value) {}

    public @Nullable Object validate(Behaviour behaviour, int field, @Nullable Object proposed) {
        throw unknown(field);
    }

    public long validateBits(Behaviour behaviour, int field, long proposed) {
        throw unknown(field);
    }

    public void writeArguments(Arguments arguments, int call, Output out) {
        throw unknown(call);
    }

    public void readArguments(Arguments arguments, int call, Input in) {
        throw unknown(call);
    }

    /** Runs a call's body on this peer. */
    public void invoke(Behaviour behaviour, int call, Arguments arguments) {
        throw unknown(call);
    }

    private IllegalArgumentException unknown(int member) {
        return new IllegalArgumentException(getClass().getName() + " has no such member as number " + member);
    }
}
