package dev.scenewire.netty;

import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.SocketChannel;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A link over a TCP socket of its own. */
@SuppressWarnings("FutureReturnValueIgnored")
abstract class TcpLink extends Link {
    private final Runnable writeQueued = this::writeQueued;
    private @Nullable SocketChannel channel;

    TcpLink(IoThread io, String remoteAddress, int maxMessageBytes) {
        super(io, remoteAddress, maxMessageBytes);
    }

    static TcpLink of(Scheme scheme, IoThread io, String remoteAddress, int maxMessageBytes) {
        return scheme.isWebSocket()
                ? new WebSocketLink(io, remoteAddress, maxMessageBytes)
                : new PlainLink(io, remoteAddress, maxMessageBytes);
    }

    /** The handlers that go before the link on a socket that was accepted. They pass each message as a byte array. */
    abstract List<ChannelHandler> hostHandlers();

    /** The same for a socket that has connected to the address. */
    abstract List<ChannelHandler> clientHandlers(Address address);

    /** Gives it a connected socket, whose pipeline has its TLS already. */
    void attach(SocketChannel socket, List<ChannelHandler> handlers) {
        channel = socket;
        socket.closeFuture().addListener(future -> closed());
        // TLS writes as soon as it is added, and closes the socket if the other side has already gone.
        if (socket.isOpen()) {
            socket.config().setTcpNoDelay(true).setAllowHalfClosure(true);
        }
        // A failed write must leave the input readable: the other side's last message may be waiting there.
        socket.config().setOption(ChannelOption.AUTO_CLOSE, false);
        socket.pipeline().addFirst(new Arrivals(this)).addLast(new ReadGate(this));
        handlers.forEach(socket.pipeline()::addLast);
        socket.pipeline().addLast(this);
    }

    final SocketChannel channel() {
        return Objects.requireNonNull(channel, "the link has no socket yet");
    }

    /** Whether the I/O thread should read the socket now. */
    boolean shouldRead() {
        return !inbox.isFull();
    }

    @Override
    void writeSoon() {
        io.execute(writeQueued);
    }

    @Override
    final void updateReading() {
        if (channel != null) {
            channel.config().setAutoRead(shouldRead());
        }
    }

    @Override
    void shutOutput(boolean inputEnded) {
        if (inputEnded) {
            channel().close();
        } else {
            channel().shutdownOutput();
        }
    }

    @Override
    void closeChannel() {
        ChannelHandlerContext beforeTls = channel().pipeline().context(Arrivals.class);
        // TLS would queue its own goodbye behind what is stuck, and then log a warning.
        if (beforeTls != null && outbox.queuedBytes() > 0) {
            beforeTls.close();
        } else {
            channel().close();
        }
    }
}
