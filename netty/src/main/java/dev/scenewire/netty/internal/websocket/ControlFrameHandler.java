package dev.scenewire.netty.internal.websocket;

import dev.scenewire.netty.internal.connection.Link;
import dev.scenewire.netty.internal.error.ProtocolViolation;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.util.ReferenceCountUtil;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Deals with every WebSocket frame that is no part of a binary message. */
@SuppressWarnings("FutureReturnValueIgnored")
final class ControlFrameHandler extends ChannelDuplexHandler {
    /** Past this many, only the latest ping is answered, as RFC 6455 allows. */
    private static final int MAX_QUEUED_PONGS = 16;

    private final LongConsumer onReceipt;
    private int queuedPongs;
    private byte @Nullable [] unansweredPing;
    private boolean closeSent;

    ControlFrameHandler(LongConsumer onReceipt) {
        this.onReceipt = onReceipt;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object frame) {
        if (frame instanceof BinaryWebSocketFrame || frame instanceof ContinuationWebSocketFrame) {
            context.fireChannelRead(frame);
            return;
        }
        try {
            if (frame instanceof PingWebSocketFrame ping) {
                unansweredPing = ByteBufUtil.getBytes(ping.content());
                answerPing(context);
            } else if (frame instanceof PongWebSocketFrame pong
                    && pong.content().readableBytes() == Long.BYTES) {
                // This side's pings are empty, so it answers none of them.
                onReceipt.accept(pong.content().readLong());
            } else if (frame instanceof CloseWebSocketFrame) {
                context.fireUserEventTriggered(Link.Event.GOODBYE);
            } else if (frame instanceof TextWebSocketFrame) {
                throw ProtocolViolation.malformed("a WebSocket text message, where only binary ones are allowed");
            }
        } finally {
            ReferenceCountUtil.release(frame);
        }
    }

    // One flush for a whole read, so that a flood of pings does not cost a system call each.
    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        if (queuedPongs > 0) {
            context.flush();
        }
        context.fireChannelReadComplete();
    }

    @Override
    public void write(ChannelHandlerContext context, Object frame, ChannelPromise promise) {
        closeSent |= frame instanceof CloseWebSocketFrame;
        context.write(frame, promise);
    }

    private boolean answerPing(ChannelHandlerContext context) {
        if (unansweredPing == null || queuedPongs == MAX_QUEUED_PONGS || closeSent) {
            return false;
        }
        PongWebSocketFrame pong = new PongWebSocketFrame(Unpooled.wrappedBuffer(unansweredPing));
        unansweredPing = null;
        queuedPongs++;
        context.write(pong).addListener(written -> {
            queuedPongs--;
            if (written.isSuccess() && answerPing(context)) {
                context.flush();
            }
        });
        return true;
    }
}
