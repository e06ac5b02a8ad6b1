package dev.scenewire.netty;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;

/** Reports all input to a link's {@link Silence}. It goes before TLS and the decoders, which hold back what is partial. */
final class Arrivals extends ChannelInboundHandlerAdapter {
    private final Silence silence;

    Arrivals(Silence silence) {
        this.silence = silence;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        silence.heard();
        context.fireChannelRead(bytes);
    }
}
