package dev.scenewire.internal.replay;

import dev.scenewire.internal.wire.Protocol;
import java.nio.ByteBuffer;

/** The first bytes of a replay. They keep their meaning in every version, so that any Scenewire can say what a file needs. */
final class FileHeader {
    static final int BYTES = 4 * Integer.BYTES;

    private static final int MAGIC = 0x53575250;
    private static final int FORMAT = 1;

    private FileHeader() {}

    static byte[] encode() {
        ByteBuffer header =
                ByteBuffer.allocate(BYTES).putInt(MAGIC).putInt(FORMAT).putInt(Protocol.VERSION);
        return header.putInt(Block.checksum(header.array(), header.position())).array();
    }

    /** Checks a file's header, and returns the version of the protocol in which its messages are. */
    static int read(ReplayFile file) {
        byte[] bytes = new byte[BYTES];
        file.read(0, bytes, (int) Math.min(BYTES, file.size()));
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (header.getInt() != MAGIC && file.size() >= Integer.BYTES) {
            throw file.failure("is not a Scenewire replay. Open a file that network().record() wrote");
        } else if (file.size() < BYTES) {
            throw file.empty();
        }
        int format = header.getInt();
        int protocol = header.getInt();
        if (header.getInt() != Block.checksum(bytes, BYTES - Block.CHECKSUM_BYTES) || format < 1) {
            throw file.damaged(0, "the header is wrong");
        } else if (format > FORMAT) {
            throw file.failure("has format " + format + ", and this Scenewire reads up to " + FORMAT
                    + ". Watch it with the newer build of the game that recorded it");
        }
        return protocol;
    }
}
