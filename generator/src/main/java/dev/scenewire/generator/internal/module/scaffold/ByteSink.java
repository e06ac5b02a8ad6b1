package dev.scenewire.generator.internal.module.scaffold;

import java.io.ByteArrayOutputStream;

/** The bytes of one section of a baked scene. */
final class ByteSink extends ByteArrayOutputStream {
    /** Seven bits a byte, lowest first; the top bit says that more follow. */
    void varint(long value) {
        long rest = value;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            write((int) (rest & 0x7f) | 0x80);
        }
        write((int) rest);
    }

    void bigEndian(long value, int width) {
        for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
            write((int) (value >>> shift));
        }
    }

    void sized(byte[] bytes) {
        varint(bytes.length);
        writeBytes(bytes);
    }
}
