package dev.scenewire.internal.replay;

import dev.scenewire.internal.wire.Output;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Where a block is in a file, and what its head says. A block is a head, a body and the body's checksum.
 *
 * @param time the milliseconds from the start of the recording to the last thing in it
 * @param length the size of its body
 */
record Block(long offset, int kind, long time, int length) {
    /** The fingerprint of one scene. */
    static final int BUILD = 1;

    /** A keyframe that is the first of its scene. */
    static final int SCENE_KEYFRAME = 2;

    static final int KEYFRAME = 3;

    /** What the host sent in some network ticks. */
    static final int TICKS = 4;

    static final int CHECKSUM_BYTES = Integer.BYTES;
    static final int HEAD_BYTES = 1 + Long.BYTES + Integer.BYTES + CHECKSUM_BYTES;

    static byte[] encode(int kind, long time, Output body) {
        ByteBuffer block = ByteBuffer.allocate(HEAD_BYTES + body.size() + CHECKSUM_BYTES);
        block.put((byte) kind).putLong(time).putInt(body.size());
        block.putInt(checksum(block.array(), block.position()));
        block.put(body.array(), 0, body.size());
        return block.putInt(checksum(body.array(), body.size())).array();
    }

    /** Null where the head's checksum is wrong. */
    static @Nullable Block decode(long offset, byte[] head) {
        ByteBuffer in = ByteBuffer.wrap(head);
        Block block = new Block(offset, in.get(), in.getLong(), in.getInt());
        return in.getInt() == checksum(head, HEAD_BYTES - CHECKSUM_BYTES) ? block : null;
    }

    static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    boolean isKeyframe() {
        return kind == SCENE_KEYFRAME || kind == KEYFRAME;
    }

    long bodyOffset() {
        return offset + HEAD_BYTES;
    }

    long end() {
        return bodyOffset() + length + CHECKSUM_BYTES;
    }
}
