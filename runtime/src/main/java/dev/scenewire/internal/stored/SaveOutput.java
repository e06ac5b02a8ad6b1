package dev.scenewire.internal.stored;

import dev.scenewire.internal.util.ChunkedList;
import dev.scenewire.internal.wire.ExactText;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.net.WireWriter;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Where values are written for a save. Strings and references are only listed here, and are encoded by {@link #writeTo},
 * which another thread may call. Nothing that it reads can change after it was listed.
 */
public final class SaveOutput implements WireWriter {
    /** How many earlier strings are remembered, so that one which comes again is written as its number. */
    private static final int MOST_REMEMBERED = 4096;

    private final Output values = PlainBytes.output();

    /** Not typed as strings, because the cast would have the thread that ticks fetch each from memory. */
    private final List<@Nullable Object> strings = new ChunkedList<>();

    private final List<@Nullable Object> references = new ChunkedList<>();
    private SavedType[] fieldTypes = {};
    private int nextField;

    /** Makes room for this many bytes of values, so that they need not be copied as they grow. */
    public void reserve(int bytes) {
        values.reserve(bytes);
    }

    /** How many bytes of values there are. */
    public int size() {
        return values.size();
    }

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
        return values.size() + 16L * strings.size() + (long) Integer.BYTES * references.size();
    }

    /** Writes the three sections that {@link SaveInput} reads. */
    public void writeTo(Output out, BiConsumer<Output, @Nullable Object> referenceWriter) {
        out.writeCount(values.size());
        out.append(values);
        int start = out.size();
        writeStrings(out);
        out.insertVarint(start, out.size() - start);
        start = out.size();
        for (int i = 0; i < references.size(); i++) {
            referenceWriter.accept(out, references.get(i));
        }
        out.insertVarint(start, out.size() - start);
    }

    /** A code is even for a new string. Otherwise its other bits are 0 for null, or an earlier string's number from 1. */
    private void writeStrings(Output out) {
        int slots = Math.min(MOST_REMEMBERED, Integer.highestOneBit(4 * strings.size() + 1));
        @Nullable String[] remembered = new String[slots];
        int[] hashes = new int[slots];
        int[] numbers = new int[slots];
        int count = 0;
        for (int i = 0; i < strings.size(); i++) {
            String text = (String) strings.get(i);
            int hash = text == null ? 0 : text.hashCode();
            int slot = (hash ^ hash >>> 12) & (slots - 1);
            if (text == null) {
                out.writeVarint(1);
            } else if (hashes[slot] == hash && text.equals(remembered[slot])) {
                out.writeVarint((long) numbers[slot] << 1 | 1);
            } else {
                remembered[slot] = text;
                hashes[slot] = hash;
                numbers[slot] = ++count;
                ExactText.write(out, text, 1);
            }
        }
    }

    Output values() {
        return values;
    }

    void listString(@Nullable Object text) {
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
        ExactText.write(values, value);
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
