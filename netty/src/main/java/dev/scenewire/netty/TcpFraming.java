package dev.scenewire.netty;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.List;

/** {@code tcp://}: each message follows its length. There is no handshake, and both sides are alike. */
record TcpFraming(int maxMessageBytes) implements Framing {
    @Override
    public List<ChannelHandler> hostHandlers() {
        return List.of(new LengthPrefix.Decoder(maxMessageBytes), new LengthPrefix.Encoder(), new ReadyOnConnect());
    }

    @Override
    public List<ChannelHandler> clientHandlers(Address address) {
        return hostHandlers();
    }

    @Override
    public Object goodbye() {
        return Unpooled.EMPTY_BUFFER;
    }

    private static final class ReadyOnConnect extends ChannelInboundHandlerAdapter {
        @Override
        public void channelActive(ChannelHandlerContext context) {
            context.fireChannelActive().fireUserEventTriggered(Event.READY);
        }
    }
}
