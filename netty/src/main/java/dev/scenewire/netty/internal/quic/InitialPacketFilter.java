package dev.scenewire.netty.internal.quic;

import dev.scenewire.netty.internal.accept.AcceptQueue;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;

/**
 * Drops the packets that would begin a QUIC connection, where a host should not answer them. Netty answers even a tiny
 * one, which would let a forged sender multiply its traffic, and queues answers without limit.
 */
final class InitialPacketFilter extends ChannelInboundHandlerAdapter {
    /** RFC 9000 has clients pad to this. */
    private static final int LEAST_BYTES = 1_200;

    private static final int FORM_AND_TYPE = 0b1011_0000;
    private static final int LONG_INITIAL = 0b1000_0000;

    private final AcceptQueue acceptQueue;

    InitialPacketFilter(AcceptQueue acceptQueue) {
        this.acceptQueue = acceptQueue;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf packet = ((DatagramPacket) message).content();
        boolean initial = packet.isReadable() && (packet.getByte(packet.readerIndex()) & FORM_AND_TYPE) == LONG_INITIAL;
        boolean welcome =
                packet.readableBytes() >= LEAST_BYTES && context.channel().isWritable() && !acceptQueue.isClosing();
        if (initial && !welcome) {
            packet.release();
        } else {
            context.fireChannelRead(message);
        }
    }
}
