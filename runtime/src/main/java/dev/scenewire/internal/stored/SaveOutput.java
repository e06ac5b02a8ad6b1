package dev.scenewire.internal.stored;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.net.WireWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Where values are written for a save. Strings and references are only listed here, and are encoded by {@link #writeTo},
 * which another thread may call. Nothing that it reads can change after it was listed.
 */
public final class SaveOutput implements WireWriter {
    static final int NULL_STRING = 0;
    static final int NEW_STRING = 1;
    static final int FIRST_REPEATED_STRING = 2;

    private final Output values = PlainBytes.output();
    private final List<@Nullable String> strings = new ArrayList<>();
    private final List<@Nullable Object> references = new ArrayList<>();
    private SavedType[] fieldTypes = {};
    private int nextField;

    /** Call this before a behaviour writes its fields. */
    public void begin(SavedClass type) {
        fieldTypes = type.objectTypes;
        nextField = 0;
    }

    /** For woven code: writes the behaviour's next field that is no primitive. */
    public void writeField(@Nullable Object value) {
        fieldTypes[nextField++].write(this, value);
    }

    /** Every reference that has been written, nulls included. */
    public List<@Nullable Object> references() {
        return references;
    }

    /** About how much memory this holds. */
    public long footprint() {
        return values.size() + (long) Long.BYTES * (strings.size() + references.size());
    }

    /** Writes the three sections that {@link SaveInput} reads. */
    public void writeTo(Output out, BiConsumer<Output, @Nullable Object> referenceWriter) {
        out.writeCount(values.size());
        out.append(values);
        int start = out.size();
        writeStrings(out);
        out.insertVarint(start, out.size() - start);
        start = out.size();
        for (Object reference : references) {
            referenceWriter.accept(out, reference);
        }
        out.insertVarint(start, out.size() - start);
    }

    private void writeStrings(Output out) {
        Map<String, Integer> numbers = new HashMap<>();
        for (String text : strings) {
            Integer number = text == null ? null : numbers.get(text);
            if (text == null) {
                out.writeVarint(NULL_STRING);
            } else if (number != null) {
                out.writeVarint((long) FIRST_REPEATED_STRING + number);
            } else {
                numbers.put(text, numbers.size());
                out.writeVarint(NEW_STRING);
                Texts.write(out, text);
            }
        }
    }

    Output values() {
        return values;
    }

    void listString(@Nullable String text) {
        strings.add(text);
    }

    void listReference(@Nullable Object target) {
        references.add(target);
    }

    /** Writes 0 for null, and otherwise the size plus 1. */
    void writeSize(int size) {
        values.writeVarint(size + 1L);
    }

    void writeNull() {
        values.writeVarint(0);
    }

    @Override
    public void writeBoolean(boolean value) {
        values.writeByte((byte) (value ? 1 : 0));
    }

    @Override
    public void writeByte(byte value) {
        values.writeByte(value);
    }

    @Override
    public void writeInt(int value) {
        values.writeInt(value);
    }

    @Override
    public void writeLong(long value) {
        values.writeLong(value);
    }

    @Override
    public void writeFloat(float value) {
        values.writeFixed32(Float.floatToRawIntBits(value));
    }

    @Override
    public void writeDouble(double value) {
        values.writeFixed64(Double.doubleToRawLongBits(value));
    }

    @Override
    public void writeString(String value) {
        Texts.write(values, value);
    }

    @Override
    public void writeBytes(byte[] value) {
        values.writeBytes(value);
    }

    @Override
    public void writeCount(int count) {
        values.writeCount(count);
    }
}
