package lab;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;

/** Takes a replay's file apart and puts it together, from docs/replays.md and with none of the runtime's code. */
final class ReplayBlocks {
    static final int BUILD = 1;
    static final int SCENE_KEYFRAME = 2;
    static final int KEYFRAME = 3;
    static final int TICKS = 4;
    static final int HEADER_BYTES = 16;
    static final int HEAD_BYTES = 17;

    record Block(int kind, long time, byte[] body) {
        int size() {
            return HEAD_BYTES + body.length + 4;
        }
    }

    int format;
    int protocol;
    final List<Block> blocks = new ArrayList<>();

    /** It checks no checksum, and shortens a body that would pass the end. */
    ReplayBlocks(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file);
        format = in.getInt(4);
        protocol = in.getInt(8);
        for (in.position(HEADER_BYTES); in.remaining() >= HEAD_BYTES + 4; in.getInt()) {
            int kind = in.get();
            long time = in.getLong();
            long length = Integer.toUnsignedLong(in.getInt());
            in.getInt();
            byte[] body = new byte[(int) Math.min(length, in.remaining() - 4)];
            in.get(body);
            blocks.add(new Block(kind, time, body));
        }
    }

    byte[] toBytes() {
        Bytes file = new Bytes()
                .raw(checked(ByteBuffer.allocate(12)
                        .put(Bytes.utf8("SWRP"))
                        .putInt(format)
                        .putInt(protocol)
                        .array()));
        blocks.forEach(block ->
                file.raw(head(block.kind, block.time, block.body.length)).raw(checked(block.body)));
        return file.array();
    }

    static byte[] head(int kind, long time, int length) {
        return checked(ByteBuffer.allocate(13)
                .put((byte) kind)
                .putLong(time)
                .putInt(length)
                .array());
    }

    private static byte[] checked(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return ByteBuffer.wrap(Arrays.copyOf(bytes, bytes.length + 4))
                .putInt(bytes.length, (int) crc.getValue())
                .array();
    }
}
