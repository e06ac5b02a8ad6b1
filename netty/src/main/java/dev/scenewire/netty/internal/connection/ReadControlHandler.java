package dev.scenewire.netty.internal.connection;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.util.ReferenceCountUtil;

/**
 * Sits between the socket and the decoders. It keeps a paused socket paused, and discards input that the link no longer
 * wants.
 */
public final class ReadControlHandler extends ChannelDuplexHandler {
    private final Link link;

    public ReadControlHandler(Link link) {
        this.link = link;
    }

    // With auto-read off, a decoder that has half a message asks for more by itself, which would undo the pause.
    @Override
    public void read(ChannelHandlerContext context) {
        if (context.channel().config().isAutoRead()) {
            context.read();
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        if (link.wantsInput()) {
            context.fireChannelRead(bytes);
        } else {
            ReferenceCountUtil.release(bytes);
        }
    }

    // The link hears it from here, since a decoder that finds a truncated message does not pass the event on.
    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        context.fireUserEventTriggered(event);
        if (event instanceof ChannelInputShutdownEvent) {
            link.inputEnded();
        }
    }
}
