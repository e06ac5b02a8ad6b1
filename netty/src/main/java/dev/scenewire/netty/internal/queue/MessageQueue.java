package dev.scenewire.netty.internal.queue;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Messages end to end in one array, so that a steady tick adds and takes them with no garbage. Its owner locks it. */
final class MessageQueue {
    /** The room that is kept for good. A burst beyond it, such as a joiner's state, gives its memory back. */
    private static final int KEPT_BYTES = 16 * 1024;

    private final ByteBuf queued = Unpooled.buffer(0);
    private ByteBuffer taken = ByteBuffer.allocate(0);
    private int count;

    void add(byte[] bytes, int offset, int length) {
        queued.discardSomeReadBytes().writeInt(length).writeBytes(bytes, offset, length);
        count++;
    }

    void add(ByteBuf source, int length) {
        queued.discardSomeReadBytes().writeInt(length).writeBytes(source, length);
        count++;
    }

    /** The oldest message, in a buffer that the next call may fill again. */
    @Nullable
    ByteBuffer take() {
        if (count == 0) {
            return null;
        }
        int length = queued.readInt();
        if (length > taken.capacity() && length <= KEPT_BYTES) {
            taken = ByteBuffer.allocate(Math.min(2 * length, KEPT_BYTES));
        }
        ByteBuffer message = length <= KEPT_BYTES ? taken : ByteBuffer.allocate(length);
        queued.readBytes(message.array(), 0, length);
        countOff();
        return message.clear().limit(length);
    }

    /** Every message, each in an array of its own. */
    List<byte[]> takeAll() {
        List<byte[]> all = new ArrayList<>(count);
        while (count > 0) {
            byte[] message = new byte[queued.readInt()];
            queued.readBytes(message);
            all.add(message);
            countOff();
        }
        return all;
    }

    /** Drops the oldest message. There must be one. */
    void skip() {
        queued.skipBytes(queued.readInt());
        countOff();
    }

    int count() {
        return count;
    }

    /** The bytes that are held, with each message's length. */
    int bytes() {
        return queued.readableBytes();
    }

    void clear() {
        count = 0;
        queued.clear();
        if (queued.capacity() > KEPT_BYTES) {
            queued.capacity(0);
        }
    }

    private void countOff() {
        if (--count == 0) {
            clear();
        }
    }
}
