package dev.scenewire.internal.snapshot;

import dev.scenewire.SaveException;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/** The frame around a save: its magic, version, length and checksum. Every later format keeps it. */
final class Envelope {
    static final int HEADER_BYTES = 3 * Integer.BYTES;
    static final int MOST_BYTES = 256 << 20;

    private static final int MAGIC = 0x53575356;
    private static final int VERSION = 1;
    private static final int LENGTH_AT = 2 * Integer.BYTES;

    private Envelope() {}

    static Output begin() {
        Output out = PlainBytes.output();
        out.writeFixed32(MAGIC);
        out.writeFixed32(VERSION);
        out.writeFixed32(0);
        return out;
    }

    static byte[] finish(Output out) {
        if (out.size() > MOST_BYTES - Integer.BYTES) {
            throw new SaveException(
                    "The save would take " + out.size() + " bytes, and the limit is " + MOST_BYTES
                            + ". Keep large data in files of its own.",
                    null);
        }
        byte[] bytes = Arrays.copyOf(out.array(), out.size() + Integer.BYTES);
        ByteBuffer.wrap(bytes).putInt(LENGTH_AT, bytes.length).putInt(out.size(), checksum(bytes));
        return bytes;
    }

    /** Checks what the first bytes can show, so that a huge file is refused before it is read. */
    static void checkHeader(byte[] start, long size, Source source) {
        ByteBuffer header = ByteBuffer.wrap(start);
        if (start.length >= Integer.BYTES && header.getInt(0) != MAGIC) {
            throw source.damaged("it does not start as the save of a world does");
        } else if (start.length < HEADER_BYTES || size < HEADER_BYTES + Integer.BYTES) {
            throw source.damaged("it is cut short, at " + size + " bytes");
        }
        long length = Integer.toUnsignedLong(header.getInt(LENGTH_AT));
        if (size != length) {
            throw source.damaged((size < length ? "it is cut short, at " : "it has ") + size
                    + " bytes where its header says " + length);
        } else if (size > MOST_BYTES) {
            throw source.refused("has " + size + " bytes, and this game reads up to " + MOST_BYTES, null);
        }
    }

    /** A cursor over what lies between the header and the checksum. */
    static Input open(byte[] bytes, Source source) {
        checkHeader(bytes, bytes.length, source);
        ByteBuffer envelope = ByteBuffer.wrap(bytes);
        if (envelope.getInt(endOf(bytes)) != checksum(bytes)) {
            throw source.damaged("its checksum is wrong");
        }
        // After the checksum, so that damage to the version is not taken for a newer one.
        int version = envelope.getInt(Integer.BYTES);
        if (version > VERSION) {
            throw source.refused(
                    "is from a newer version: it has format " + version + ", and this game reads up to " + VERSION
                            + ". Update the game",
                    null);
        } else if (version < 1) {
            throw source.damaged("there is no format " + version);
        }
        return PlainBytes.input(bytes).open(bytes, HEADER_BYTES, endOf(bytes) - HEADER_BYTES);
    }

    static int endOf(byte[] bytes) {
        return bytes.length - Integer.BYTES;
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, endOf(bytes));
        return (int) crc.getValue();
    }
}
