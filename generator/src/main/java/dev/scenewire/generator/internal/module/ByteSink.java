package dev.scenewire.generator.internal.module;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** The bytes of a baked resource, or of one section, in the forms of docs/baked-format.md. */
public final class ByteSink extends ByteArrayOutputStream {
    /** Seven bits a byte, lowest first; the top bit says that more follow. */
    public void varint(long value) {
        long rest = value;
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            write((int) (rest & 0x7f) | 0x80);
        }
        write((int) rest);
    }

    public void bigEndian(long value, int width) {
        for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) {
            write((int) (value >>> shift));
        }
    }

    public void sized(byte[] bytes) {
        varint(bytes.length);
        writeBytes(bytes);
    }

    public void text(String text) {
        sized(text.getBytes(StandardCharsets.UTF_8));
    }

    /** A whole resource: a header with the checksum of these bytes, then the bytes. */
    public byte[] withHeader(int magic, int version) {
        CRC32 checksum = new CRC32();
        checksum.update(buf, 0, count);
        ByteSink file = new ByteSink();
        file.bigEndian(magic, Integer.BYTES);
        file.bigEndian(version, Integer.BYTES);
        file.bigEndian(checksum.getValue(), Integer.BYTES);
        file.write(buf, 0, count);
        return file.toByteArray();
    }
}
