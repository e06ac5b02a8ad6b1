package dev.scenewire.netty.internal.connection;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import java.util.List;

/** Writes length-prefixed messages to a stream. It joins small ones, as each write costs a system call or a packet. */
@SuppressWarnings("FutureReturnValueIgnored")
public final class StreamWriter {
    private static final int WRITE_BYTES = 32 * 1024;

    private StreamWriter() {}

    /** It leaves out the first {@code skipped} bytes, which were the start of the first message. */
    public static void write(Link link, Channel stream, List<byte[]> messages, int skipped) {
        int from = 0;
        int bytes = 0;
        for (int to = 1; to <= messages.size(); to++) {
            bytes += messages.get(to - 1).length;
            if (bytes >= WRITE_BYTES || to == messages.size()) {
                writeOne(link, stream, messages.subList(from, to), bytes, from == 0 ? skipped : 0);
                from = to;
                bytes = 0;
            }
        }
    }

    /** Only on an idle stream: a heartbeat must not split a message, and a message in flight serves as a heartbeat. */
    public static void writeHeartbeat(Link link, Channel stream) {
        if (link.outbox.reserveIfIdle()) {
            stream.writeAndFlush(stream.alloc().directBuffer(Short.BYTES).writeShort(LengthPrefix.HEARTBEAT))
                    .addListener(write -> link.written(write, 1, 0));
        }
    }

    /** Only on an idle stream, as it must not cut into a message. Returns whether it wrote. */
    public static boolean writeReceipt(Link link, Channel stream, long bytes) {
        boolean idle = link.outbox.reserveIfIdle();
        if (idle) {
            ByteBuf receipt = stream.alloc().directBuffer(LengthPrefix.RECEIPT_BYTES);
            stream.writeAndFlush(receipt.writeShort(LengthPrefix.RECEIPT).writeLong(bytes))
                    .addListener(write -> link.written(write, 1, 0));
        }
        return idle;
    }

    private static void writeOne(Link link, Channel stream, List<byte[]> messages, int bytes, int skipped) {
        int count = messages.size();
        ByteBuf joined = stream.alloc().directBuffer(bytes + count * LengthPrefix.MAX_BYTES);
        messages.forEach(message -> LengthPrefix.write(message, 0, message.length, joined));
        stream.writeAndFlush(joined.skipBytes(skipped)).addListener(write -> link.written(write, count, bytes));
    }
}
