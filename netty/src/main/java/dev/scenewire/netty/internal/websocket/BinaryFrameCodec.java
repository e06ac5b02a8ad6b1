package dev.scenewire.netty.internal.websocket;

import dev.scenewire.netty.internal.error.Failures;
import dev.scenewire.netty.internal.error.ProtocolViolation;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.MessageToMessageCodec;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import java.util.List;

/** Turns whole binary frames into messages and back, and the complaints of Netty's decoders into violations. */
final class BinaryFrameCodec extends MessageToMessageCodec<BinaryWebSocketFrame, byte[]> {
    private final int maxMessageBytes;

    BinaryFrameCodec(int maxMessageBytes) {
        super(BinaryWebSocketFrame.class, byte[].class);
        this.maxMessageBytes = maxMessageBytes;
    }

    @Override
    protected void encode(ChannelHandlerContext context, byte[] message, List<Object> out) {
        out.add(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message)));
    }

    @Override
    protected void decode(ChannelHandlerContext context, BinaryWebSocketFrame frame, List<Object> out) {
        out.add(ByteBufUtil.getBytes(frame.content()));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
        context.fireExceptionCaught(translate(failure));
    }

    private Throwable translate(Throwable failure) {
        if (failure instanceof CorruptedWebSocketFrameException corrupt) {
            return corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG)
                    ? ProtocolViolation.tooLarge(maxMessageBytes)
                    : ProtocolViolation.malformed("bad WebSocket frame: " + Failures.describe(corrupt));
        }
        return failure instanceof TooLongFrameException ? ProtocolViolation.tooLarge(maxMessageBytes) : failure;
    }
}
