package dev.scenewire.internal.wire;

import dev.scenewire.net.WireReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A cursor over bytes that nobody vouches for. Whatever is wrong with them is a {@link Violation}. */
public final class Input implements WireReader {
    /** All of these bits are set in an infinity or NaN. */
    private static final int FLOAT_EXPONENT = 0x7f80_0000;

    private final References references;
    private final SizeLimits limits;
    private byte[] bytes = {};
    private int position;
    private int end;
    private int lostReferences;
    private int nonFiniteNumbers;
    private @Nullable String refusal;

    public Input(References references, SizeLimits limits) {
        this.references = references;
        this.limits = limits;
    }

    /** For bytes that this process wrote or stored, whose collections may have any size. */
    Input(References references) {
        this(references, new SizeLimits(false, Integer.MAX_VALUE, Integer.MAX_VALUE));
    }

    /** Starts on what remains in a buffer. */
    public Input open(ByteBuffer message) {

        return open(message.array(), message.arrayOffset() + message.position(), message.remaining());
    }

    public Input open(byte[] message, int start, int length) {
        refusal = null;
        bytes = message;
        position = start;
        end = start + length;
        return this;
    }

    public int remaining() {
        return end - position;
    }

    /** Ends the input after {@code length} bytes, and returns what {@link #leave} needs to undo that. */
    public int enter(long length) {
        int outer = end;
        position = take(length);
        end = position + (int) length;
        return outer;
    }

    public void leave(int outer) {
        expectEnd();
        end = outer;
    }

    public void expectEnd() {
        if (position != end) {
            throw Violation.malformed(remaining() + " bytes are left over");
        }
    }

    public void skipRest() {
        position = end;
    }

    public void moveRestTo(Output out) {
        out.append(bytes, position, remaining());
        skipRest();
    }

    /** How often a reference has been read as null because its target is gone. */
    public int lostReferences() {
        return lostReferences;
    }

    public void loseReference() {
        lostReferences++;
    }

    /** How often an infinity or NaN has been read. */
    public int nonFiniteNumbers() {
        return nonFiniteNumbers;
    }

    private void countIfNonFinite(double number) {
        if (!Double.isFinite(number)) {
            nonFiniteNumbers++;
        }
    }

    /** Notes that a record was read as null, because it could not be made from what arrived. */
    void loseRecord(String why) {
        refusal = why;
        lostReferences++;
    }

    /** Why a record has been read as null since the last call, if one has. */
    public @Nullable String takeRefusal() {
        String taken = refusal;
        refusal = null;
        return taken;
    }

    public @Nullable Object readReference(Class<?> type) {
        return references.read(this, type);
    }

    public long readVarint() {
        byte[] from = bytes;
        int at = position;
        if (at < end && from[at] >= 0) {
            position = at + 1;
            return from[at];
        }
        return readLongVarint(from, at);
    }

    /** It keeps its position in a local, so that no byte waits for the store of the one before. */
    private long readLongVarint(byte[] from, int start) {
        long value = 0;
        int at = start;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            if (at >= end) {
                throw endsTooSoon();
            }
            byte next = from[at++];
            value |= (long) (next & 0x7f) << shift;
            if (next >= 0) {
                position = at;
                return value;
            }
        }
        throw Violation.malformed("a number has more than 64 bits");
    }

    /** Reads a number from 0 to {@code most}. */
    public long readUpTo(long most, String what) {
        long value = readVarint();
        if (value < 0 || value > most) {
            throw Violation.malformed(what + " is " + Long.toUnsignedString(value) + ", and can be at most " + most);
        }
        return value;
    }

    public int readIndex(int size, String what) {
        return (int) readUpTo(size - 1L, what);
    }

    public long readId() {
        return readUpTo(Protocol.LAST_ID, "an id");
    }

    public int readFixed32() {
        int at = take(Integer.BYTES);
        byte[] from = bytes;
        return from[at] << 24 | (from[at + 1] & 0xff) << 16 | (from[at + 2] & 0xff) << 8 | (from[at + 3] & 0xff);
    }

    public long readFixed64() {
        return (long) readFixed32() << Integer.SIZE | Integer.toUnsignedLong(readFixed32());
    }

    public String readText(long length) {
        return new String(bytes, take(length), (int) length, StandardCharsets.UTF_8);
    }

    /** Refuses a collection of this size, if it is past the limit. */
    public int checkSize(long size) {
        if (size > limits.maxCollectionSize()) {
            throw Violation.tooLarge("a collection's size", size, limits.maxCollectionSize());
        }
        return (int) size;
    }

    public static long unzigzag(long value) {
        return (value >>> 1) ^ -(value & 1);
    }

    @Override
    public boolean readBoolean() {
        return readUpTo(1, "a boolean") == 1;
    }

    @Override
    public byte readByte() {
        int at = position;
        if (at >= end) {
            throw endsTooSoon();
        }
        position = at + 1;
        return bytes[at];
    }

    @Override
    public int readInt() {
        return (int) unzigzag(readUpTo(0xffffffffL, "an int's code"));
    }

    @Override
    public long readLong() {
        return unzigzag(readVarint());
    }

    @Override
    public float readFloat() {
        int bits = readFixed32();
        if ((bits & FLOAT_EXPONENT) == FLOAT_EXPONENT) {
            nonFiniteNumbers++;
        }
        return Float.intBitsToFloat(bits);
    }

    @Override
    public double readDouble() {
        double value = Double.longBitsToDouble(readFixed64());
        countIfNonFinite(value);
        return value;
    }

    @Override
    public String readString() {
        return readText(readVarint());
    }

    @Override
    public byte[] readBytes() {
        long length = readVarint();
        int start = take(length);
        return Arrays.copyOfRange(bytes, start, start + (int) length);
    }

    @Override
    public int readCount() {
        long count = readVarint();
        require(count);
        return (int) count;
    }

    /** Reads what {@link Output#writeNullableString} wrote. */
    public @Nullable String readNullableString() {
        long code = readVarint();
        return code == 0 ? null : readText(code - 1);
    }

    public float readRoundedFloat(double step) {
        long code = readVarint();
        if (code == Rounding.EXACT) {
            return (float) requireUnroundable(readFloat(), "float", step);
        }
        float value = (float) Rounding.valueOf(code, step);
        countIfNonFinite(value);
        return value;
    }

    public double readRoundedDouble(double step) {
        long code = readVarint();
        if (code == Rounding.EXACT) {
            return requireUnroundable(readDouble(), "double", step);
        }
        double value = Rounding.valueOf(code, step);
        countIfNonFinite(value);
        return value;
    }

    /** An exact value that steps could carry would be rounded only when the host passes it on, past its validator. */
    private static double requireUnroundable(double value, String type, double step) {
        if (Rounding.codeOf(value, step) != Rounding.EXACT) {
            throw Violation.malformed(value + " was not sent as " + type + Rounding.describe(step));
        }
        return value;
    }

    public short readShort() {
        return (short) readWithin(Short.MIN_VALUE, Short.MAX_VALUE, "short");
    }

    public char readChar() {
        return (char) readWithin(Character.MIN_VALUE, Character.MAX_VALUE, "char");
    }

    private long readWithin(long least, long most, String type) {
        long value = readLong();
        if (value < least || value > most) {
            throw Violation.malformed(value + " is no " + type);
        }
        return value;
    }

    /** Steps over {@code length} bytes, and returns where they start. */
    private int take(long length) {
        require(length);
        int start = position;
        position = start + (int) length;
        return start;
    }

    private void require(long length) {
        if (length < 0 || length > end - position) {
            throw endsTooSoon();
        }
    }

    private static Violation endsTooSoon() {
        return Violation.malformed("a message ends too soon");
    }
}
