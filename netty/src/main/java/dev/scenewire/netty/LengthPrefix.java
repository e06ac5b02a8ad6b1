package dev.scenewire.netty;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.MessageToByteEncoder;
import java.util.List;

/** A message after its length as an unsigned LEB128 varint. Netty's own codec for that, for Protobuf, has no limit. */
final class LengthPrefix {
    static final int MAX_BYTES = 5;

    private static final int DIGIT_BITS = 7;
    private static final int DIGIT = 0x7F;
    private static final int MORE = 0x80;

    private LengthPrefix() {}

    static void write(byte[] message, ByteBuf out) {
        int rest = message.length;
        while (rest > DIGIT) {
            out.writeByte((rest & DIGIT) | MORE);
            rest >>>= DIGIT_BITS;
        }
        out.writeByte(rest).writeBytes(message);
    }

    static final class Encoder extends MessageToByteEncoder<byte[]> {
        Encoder() {
            super(byte[].class);
        }

        @Override
        protected ByteBuf allocateBuffer(ChannelHandlerContext context, byte[] message, boolean preferDirect) {
            return context.alloc().ioBuffer(MAX_BYTES + message.length);
        }

        @Override
        protected void encode(ChannelHandlerContext context, byte[] message, ByteBuf out) {
            LengthPrefix.write(message, out);
        }
    }

    static final class Decoder extends ByteToMessageDecoder {
        private static final int INCOMPLETE = -1;

        private final int maxMessageBytes;

        Decoder(int maxMessageBytes) {
            this.maxMessageBytes = maxMessageBytes;
        }

        @Override
        protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
            int start = in.readerIndex();
            int length = readLength(in);
            if (length == INCOMPLETE || in.readableBytes() < length) {
                in.readerIndex(start);
                return;
            }
            byte[] message = new byte[length];
            in.readBytes(message);
            out.add(message);
        }

        @Override
        protected void decodeLast(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
            if (in.isReadable()) {
                throw refuse(in, Violation.truncated());
            }
        }

        private int readLength(ByteBuf in) {
            long length = 0;
            for (int i = 0; i < MAX_BYTES; i++) {
                if (!in.isReadable()) {
                    return INCOMPLETE;
                }
                byte next = in.readByte();
                length |= (long) (next & DIGIT) << (i * DIGIT_BITS);
                if ((next & MORE) == 0) {
                    if (length > maxMessageBytes) {
                        throw refuse(in, Violation.tooLarge(length, maxMessageBytes));
                    }
                    return (int) length;
                }
            }
            throw refuse(in, Violation.malformed("a message's length takes more than " + MAX_BYTES + " bytes"));
        }

        private static Violation refuse(ByteBuf in, Violation violation) {
            in.skipBytes(in.readableBytes());
            return violation;
        }
    }
}
