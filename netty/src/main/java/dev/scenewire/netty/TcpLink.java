package dev.scenewire.netty;

import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.NetUtil;
import java.util.List;

/** A link over a TCP socket of its own. */
@SuppressWarnings("FutureReturnValueIgnored")
abstract class TcpLink extends Link {
    final SocketChannel channel;
    private final Runnable writeQueued = this::writeQueued;

    TcpLink(IoThread io, SocketChannel channel, String remoteAddress, int maxMessageBytes) {
        super(io, remoteAddress, maxMessageBytes);
        this.channel = channel;
    }

    static TcpLink accepted(IoThread io, SocketChannel channel, Scheme scheme, int maxMessageBytes) {
        TcpLink link = of(scheme, io, channel, NetUtil.toSocketAddressString(channel.remoteAddress()), maxMessageBytes);
        link.install(link.hostHandlers());
        return link;
    }

    static TcpLink outgoing(IoThread io, SocketChannel channel, Address address, int maxMessageBytes) {
        TcpLink link = of(address.scheme(), io, channel, address.toString(), maxMessageBytes);
        link.dialling(address);
        link.install(link.clientHandlers(address));
        return link;
    }

    /** The handlers that go before the link on a socket that was accepted. They pass each message as a byte array. */
    abstract List<ChannelHandler> hostHandlers();

    /** The same for a socket that will connect to the address. */
    abstract List<ChannelHandler> clientHandlers(Address address);

    @Override
    void writeSoon() {
        io.execute(writeQueued);
    }

    @Override
    void updateReading() {
        channel.config().setAutoRead(!inbox.isFull());
    }

    @Override
    void shutOutput(boolean inputEnded) {
        if (inputEnded) {
            channel.close();
        } else {
            channel.shutdownOutput();
        }
    }

    @Override
    void abort() {
        channel.close();
    }

    private static TcpLink of(Scheme scheme, IoThread io, SocketChannel channel, String remote, int maxMessageBytes) {
        return scheme.isWebSocket()
                ? new WebSocketLink(io, channel, remote, maxMessageBytes)
                : new PlainLink(io, channel, remote, maxMessageBytes);
    }

    private void install(List<ChannelHandler> handlers) {
        channel.config().setTcpNoDelay(true).setAllowHalfClosure(true);
        // A failed write must leave the input readable: the other side's last message may be waiting there.
        channel.config().setOption(ChannelOption.AUTO_CLOSE, false);
        channel.pipeline().addFirst(new Arrivals(silence)).addLast(new ReadGate(this));
        handlers.forEach(channel.pipeline()::addLast);
        channel.pipeline().addLast(this);
        channel.closeFuture().addListener(future -> closed());
    }
}
