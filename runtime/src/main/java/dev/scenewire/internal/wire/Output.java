package dev.scenewire.internal.wire;

import dev.scenewire.net.WireWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A growing buffer that is cleared and used again, so that steady sending allocates nothing. */
public final class Output implements WireWriter {
    private static final int FIRST_CAPACITY = 256;
    private static final int KEPT_CAPACITY = 1 << 20;
    private static final int SMALL_USES_TO_SHRINK = 4;

    private final References references;
    private final @Nullable SizeLimits limits;
    private byte[] bytes = new byte[FIRST_CAPACITY];

    private int size;
    private int smallUses;
    private int lostReferences;
    private int nonFiniteNumbers;

    public Output(References references) {
        this(references, null);
    }

    /** With limits, a list that the reader would refuse fails here, and does not get its sender dropped. */
    public Output(References references, @Nullable SizeLimits limits) {
        this.references = references;
        this.limits = limits;
    }

    public byte[] array() {
        return bytes;
    }

    public int size() {
        return size;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    public boolean holds(byte[] other) {
        return Arrays.equals(bytes, 0, size, other, 0, other.length);
    }

    /** Also gives back the memory of a large use, once a few small ones have shown that it was unusual. */
    public Output clear() {
        smallUses = bytes.length > KEPT_CAPACITY && size < bytes.length / 4 ? smallUses + 1 : 0;
        if (smallUses == SMALL_USES_TO_SHRINK) {
            bytes = new byte[FIRST_CAPACITY];
        }
        size = 0;
        return this;
    }

    public void setSize(int newSize) {
        size = newSize;
    }

    /** How often a reference has been written as null because the reader could not find its target. */
    public int lostReferences() {
        return lostReferences;
    }

    /** How often a codec has written an infinity or NaN. */
    int nonFiniteNumbers() {
        return nonFiniteNumbers;
    }

    public void loseReference() {
        lostReferences++;
    }

    public void writeReference(@Nullable Object target) {
        references.write(this, target);
    }

    void writeItemCount(int items) {
        if (limits != null && items > limits.maxCollectionSize()) {
            throw new IllegalArgumentException(
                    "A list has " + items + " items, and the limit is " + limits.maxCollectionSize());
        }
        writeVarint(items);
    }

    /** Makes room for {@link Put} to write this much more. {@link #setSize} then says how much it did. */
    public byte[] reserve(int more) {
        byte[] room = bytes;
        return more <= room.length - size ? room : grow(more);
    }

    private byte[] grow(int more) {
        bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), 2 * bytes.length));
        return bytes;
    }

    public void writeVarint(long value) {
        size = Put.varint(reserve(Put.LONGEST), size, value);
    }

    public void writeFixed32(int value) {
        size = Put.fixed32(reserve(Integer.BYTES), size, value);
    }

    public void writeFixed64(long value) {
        size = Put.fixed64(reserve(Long.BYTES), size, value);
    }

    /** Adds a kind, a length and that many bytes. */
    public void appendRecord(int kind, Output body) {
        int length = body.size;
        byte[] to = reserve(2 * Put.LONGEST + length);
        int at = Put.varint(to, Put.varint(to, size, kind), length);
        System.arraycopy(body.bytes, 0, to, at, length);
        size = at + length;
    }

    public void append(Output other) {
        append(other.bytes, 0, other.size);
    }

    public void append(byte[] from, int offset, int length) {
        reserve(length);
        System.arraycopy(from, offset, bytes, size, length);
        size += length;
    }

    /** Puts a number before all that was written from {@code start} on, as a length that is known only afterwards. */
    public void insertVarint(int start, long value) {
        int end = size;
        writeVarint(value);
        int width = size - end;
        reserve(width);
        System.arraycopy(bytes, start, bytes, start + width, size - start);
        System.arraycopy(bytes, size, bytes, start, width);
    }

    public static long zigzag(long value) {
        return (value << 1) ^ (value >> 63);
    }

    @Override
    public void writeBoolean(boolean value) {
        writeVarint(value ? 1 : 0);
    }

    @Override
    public void writeByte(byte value) {
        reserve(1);
        bytes[size++] = value;
    }

    @Override
    public void writeInt(int value) {
        writeLong(value);
    }

    @Override
    public void writeLong(long value) {
        writeVarint(zigzag(value));
    }

    @Override
    public void writeFloat(float value) {
        boolean finite = Float.isFinite(value);
        if (!finite) {
            nonFiniteNumbers++;
        }
        writeFixed32(finite ? Float.floatToRawIntBits(value) : Float.floatToIntBits(value));
    }

    @Override
    public void writeDouble(double value) {
        nonFiniteNumbers += Double.isFinite(value) ? 0 : 1;
        writeFixed64(Double.doubleToLongBits(value));
    }

    @Override
    public void writeString(String value) {
        writeText(value, 0);
    }

    /** Writes 0 for null, and otherwise the length plus 1 and the text. */
    public void writeNullableString(@Nullable String value) {
        if (value == null) {
            writeVarint(0);
        } else {
            writeText(value, 1);
        }
    }

    /** Most text in a game is ASCII, which is copied with no allocation. */
    private void writeText(String text, int addedToLength) {
        int start = size;
        int length = text.length();
        writeVarint((long) length + addedToLength);
        byte[] to = reserve(length);
        int at = size;
        int seen = 0;
        for (int i = 0; i < length; i++) {
            char next = text.charAt(i);
            seen |= next;
            to[at + i] = (byte) next;
        }
        size = at + length;
        if (seen > Byte.MAX_VALUE) {
            byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
            size = start;
            writeVarint((long) encoded.length + addedToLength);
            append(encoded, 0, encoded.length);
        }
    }

    @SuppressWarnings("EnumOrdinal") // The fingerprint holds both sides to one order.
    public void writeConstant(@Nullable Enum<?> value) {
        writeVarint(value == null ? 0 : value.ordinal() + 1);
    }

    public void writeRounded(float value, double step) {
        long code = Rounding.codeOf(value, step);
        writeVarint(code);
        if (code == Rounding.EXACT) {
            writeFloat(value);
        }
    }

    public void writeRounded(double value, double step) {
        long code = Rounding.codeOf(value, step);
        writeVarint(code);
        if (code == Rounding.EXACT) {
            writeDouble(value);
        }
    }

    @Override
    public void writeBytes(byte[] value) {
        writeVarint(value.length);
        append(value, 0, value.length);
    }

    @Override
    public void writeCount(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("A count is " + count + "; it must be at least 0");
        }
        writeVarint(count);
    }
}
