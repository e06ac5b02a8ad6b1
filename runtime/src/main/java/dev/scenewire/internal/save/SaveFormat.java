package dev.scenewire.internal.save;

import dev.scenewire.SaveException;
import dev.scenewire.internal.memory.Table;
import dev.scenewire.internal.memory.Value;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Violation;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.TreeSet;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The bytes of a save, as docs/memory.md describes them. */
final class SaveFormat {
    /** The most that the entries may take. */
    static final int MOST_ENTRY_BYTES = 64 << 20;

    /** The entries, with room for the header, their count and the checksum. */
    static final int MOST_FILE_BYTES = MOST_ENTRY_BYTES + 32;

    private static final int MAGIC = 0x53574d4d;
    private static final int VERSION = 1;
    private static final int ENVELOPE_BYTES = 3 * Integer.BYTES;

    private SaveFormat() {}

    static byte[] write(Table table) {
        Output out = PlainBytes.output();
        out.writeFixed32(MAGIC);
        out.writeFixed32(VERSION);
        table.write(out, new TreeSet<>(table.names()));
        out.writeFixed32(checksum(out.array(), out.size()));
        return out.toArray();
    }

    static Table read(byte[] bytes, Path file) {
        ByteBuffer envelope = ByteBuffer.wrap(bytes);
        int end = bytes.length - Integer.BYTES;
        if (bytes.length < ENVELOPE_BYTES) {
            throw damaged(file, "it has only " + bytes.length + " bytes");
        } else if (envelope.getInt() != MAGIC) {
            throw damaged(file, "it does not start as a Scenewire save does");
        } else if (envelope.getInt(end) != checksum(bytes, end)) {
            throw damaged(file, "its checksum is wrong");
        }
        // Every format keeps this envelope, so damage to the version is not taken for a newer one.
        int version = envelope.getInt();
        if (version > VERSION) {
            throw new SaveException(
                    "The save " + file + " has format " + version + ", and this game reads up to " + VERSION
                            + ". It is left as it is: update the game, or move the file away to start afresh.",
                    null);
        } else if (version < 1) {
            throw damaged(file, "there is no format " + version);
        }
        try {
            return readEntries(PlainBytes.input(bytes).open(envelope.limit(end)));
        } catch (Violation violation) {
            throw damaged(file, "its entries make no sense: " + violation.getMessage());
        }
    }

    /** Refuses a value that would take the table past the limit. */
    static void requireRoom(Table table, String name, @Nullable Value value) {
        long bytes = table.bytesWith(name, value);
        if (bytes > MOST_ENTRY_BYTES && bytes > table.bytes()) {
            throw new IllegalStateException("The persistent key '" + name + "' does not fit. " + tooLarge(bytes));
        }
    }

    static String tooLarge(long bytes) {
        return "Persistent memory would take " + bytes + " bytes, and the limit is " + MOST_ENTRY_BYTES
                + ". Remove keys, or keep large data in files of its own.";
    }

    static SaveException damaged(Path file, String how) {
        return new SaveException(
                "The save " + file + " is damaged: " + how
                        + ". It is left as it is: restore it from a backup, or move it away to start afresh.",
                null);
    }

    private static Table readEntries(Input in) {
        Table table = new Table();
        for (int left = in.readCount(); left > 0; left--) {
            String name = Table.readName(in);
            if (table.put(name, Value.read(in)) != null) {
                throw Violation.malformed("'" + name + "' is there twice");
            }
        }
        in.expectEnd();
        return table;
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
