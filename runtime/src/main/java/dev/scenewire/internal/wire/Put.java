package dev.scenewire.internal.wire;

/** Writes a number where room has been made for it, and returns where it ends. */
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

    static int fixed32(byte[] to, int at, int value) {
        to[at] = (byte) (value >> 24);
        to[at + 1] = (byte) (value >> 16);
        to[at + 2] = (byte) (value >> 8);
        to[at + 3] = (byte) value;
        return at + Integer.BYTES;
    }

    static int fixed64(byte[] to, int at, long value) {
        return fixed32(to, fixed32(to, at, (int) (value >> Integer.SIZE)), (int) value);
    }
}
