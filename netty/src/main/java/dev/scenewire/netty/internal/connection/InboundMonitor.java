package dev.scenewire.netty.internal.connection;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;

/** Reports all input to a link. It goes before TLS and the decoders, which hold back what is partial. */
public final class InboundMonitor extends ChannelInboundHandlerAdapter {
    private final Link link;

    public InboundMonitor(Link link) {
        this.link = link;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        link.idleTimer.reset();
        if (bytes instanceof ByteBuf buffer) {
            link.receipts.arrived(buffer.readableBytes());
        }
        context.fireChannelRead(bytes);
    }
}
