package dev.scenewire.internal.wire;

import org.jspecify.annotations.Nullable;

/**
 * Writes a number where room has been made for it, and returns where it ends. A run of these keeps its position in a
 * register.
 */
public final class Put {
    public static final int LONGEST = 10;

    private Put() {}

    public static int varint(byte[] to, int start, long value) {
        int at = start;
        long rest = value;
        while ((rest & ~0x7fL) != 0) {
            to[at++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        to[at] = (byte) rest;
        return at + 1;
    }

    public static int fixed32(byte[] to, int at, int value) {
        to[at] = (byte) (value >> 24);
        to[at + 1] = (byte) (value >> 16);
        to[at + 2] = (byte) (value >> 8);
        to[at + 3] = (byte) value;
        return at + Integer.BYTES;
    }

    public static int fixed64(byte[] to, int at, long value) {
        return fixed32(to, fixed32(to, at, (int) (value >> Integer.SIZE)), (int) value);
    }

    public static int value(byte[] to, int at, boolean value) {
        return value(to, at, (byte) (value ? 1 : 0));
    }

    public static int value(byte[] to, int at, byte value) {
        to[at] = value;
        return at + 1;
    }

    public static int value(byte[] to, int at, int value) {
        return varint(to, at, Output.zigzag(value));
    }

    public static int value(byte[] to, int at, long value) {
        return varint(to, at, Output.zigzag(value));
    }

    public static int value(byte[] to, int at, float value) {
        return fixed32(to, at, Float.floatToRawIntBits(value));
    }

    public static int value(byte[] to, int at, double value) {
        return fixed64(to, at, Double.doubleToRawLongBits(value));
    }

    @SuppressWarnings("EnumOrdinal") // The fingerprint holds both sides to one order.
    public static int value(byte[] to, int at, @Nullable Enum<?> value) {
        return varint(to, at, value == null ? 0 : value.ordinal() + 1);
    }
}
