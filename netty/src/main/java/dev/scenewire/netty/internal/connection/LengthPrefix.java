package dev.scenewire.netty.internal.connection;

import dev.scenewire.netty.internal.error.ProtocolViolation;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;
import java.util.function.LongConsumer;

/** A message after its length as an unsigned LEB128 varint. Netty's own codec for that, for Protobuf, has no limit. */
public final class LengthPrefix {
    public static final int MAX_BYTES = 5;
    public static final int INCOMPLETE = -1;

    /** The two bytes of a heartbeat: a length of 0 in a longer form than an empty message has. */
    public static final short HEARTBEAT = (short) 0x8000;

    /** The two bytes before a receipt's count: a length of 1 in a longer form than a message has. */
    static final short RECEIPT = (short) 0x8100;

    static final int RECEIPT_BYTES = Short.BYTES + Long.BYTES;

    private static final int DIGIT_BITS = 7;
    private static final int DIGIT = 0x7F;
    private static final int MORE = 0x80;

    private LengthPrefix() {}

    public static void write(byte[] bytes, int offset, int length, ByteBuf out) {
        int rest = length;
        while (rest > DIGIT) {
            out.writeByte((rest & DIGIT) | MORE);
            rest >>>= DIGIT_BITS;
        }
        out.writeByte(rest).writeBytes(bytes, offset, length);
    }

    /**
     * Reads the length of the next message if all of that is there. If not, or if it throws, it has read only the
     * heartbeats and receipts before it.
     */
    public static int readLength(ByteBuf in, int maxMessageBytes, LongConsumer onReceipt) {
        while (in.isReadable(Short.BYTES)) {
            short mark = in.getShort(in.readerIndex());
            if (mark == HEARTBEAT) {
                in.skipBytes(Short.BYTES);
            } else if (mark != RECEIPT) {
                break;
            } else if (in.isReadable(RECEIPT_BYTES)) {
                onReceipt.accept(in.skipBytes(Short.BYTES).readLong());
            } else {
                return INCOMPLETE;
            }
        }
        long length = 0;
        for (int width = 1; width <= MAX_BYTES; width++) {
            if (!in.isReadable(width)) {
                return INCOMPLETE;
            }
            byte next = in.getByte(in.readerIndex() + width - 1);
            length |= (long) (next & DIGIT) << ((width - 1) * DIGIT_BITS);
            if ((next & MORE) != 0) {
                continue;
            } else if (length > maxMessageBytes) {
                throw ProtocolViolation.tooLarge(length, maxMessageBytes);
            } else if (length > in.readableBytes() - width) {
                return INCOMPLETE;
            }
            in.skipBytes(width);
            return (int) length;
        }
        throw ProtocolViolation.malformed("a message's length takes more than " + MAX_BYTES + " bytes");
    }

    public static final class Decoder extends ByteToMessageDecoder {
        private final int maxMessageBytes;
        private final LongConsumer onReceipt;

        public Decoder(int maxMessageBytes, LongConsumer onReceipt) {
            this.onReceipt = onReceipt;
            this.maxMessageBytes = maxMessageBytes;
        }

        public boolean isBetweenMessages() {
            return actualReadableBytes() == 0;
        }

        @Override
        protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
            try {
                int length = readLength(in, maxMessageBytes, onReceipt);
                if (length != INCOMPLETE) {
                    byte[] message = new byte[length];
                    in.readBytes(message);
                    out.add(message);
                }
            } catch (ProtocolViolation violation) {
                throw refuse(in, violation);
            }
        }

        @Override
        protected void decodeLast(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
            if (in.isReadable()) {
                throw refuse(in, ProtocolViolation.truncated());
            }
        }

        private static ProtocolViolation refuse(ByteBuf in, ProtocolViolation violation) {
            in.skipBytes(in.readableBytes());
            return violation;
        }
    }
}
