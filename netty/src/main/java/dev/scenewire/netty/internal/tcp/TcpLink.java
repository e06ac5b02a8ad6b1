package dev.scenewire.netty.internal.tcp;

import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.connection.InboundMonitor;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.connection.Link;
import dev.scenewire.netty.internal.connection.ReadControlHandler;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.socket.SocketChannel;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A link over a TCP socket of its own. */
@SuppressWarnings("FutureReturnValueIgnored")
public abstract class TcpLink extends Link {
    /** Makes the links of one scheme. */
    public interface Factory {
        TcpLink create(IoThread io, String remoteAddress, int maxMessageBytes);
    }

    private final Runnable writeQueued = this::writeQueued;
    private @Nullable SocketChannel channel;

    protected TcpLink(IoThread io, String remoteAddress, int maxMessageBytes) {
        super(io, remoteAddress, maxMessageBytes);
    }

    /** The handlers that go before the link on a socket that was accepted. They pass each message as a byte array. */
    protected abstract List<ChannelHandler> hostHandlers();

    /** The same for a socket that has connected to the address. */
    protected abstract List<ChannelHandler> clientHandlers(Address address);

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
        socket.pipeline().addFirst(new InboundMonitor(this)).addLast(new ReadControlHandler(this));
        handlers.forEach(socket.pipeline()::addLast);
        socket.pipeline().addLast(this);
    }

    protected final SocketChannel channel() {
        return Objects.requireNonNull(channel, "the link has no socket yet");
    }

    /** Whether the I/O thread should read the socket now. */
    boolean shouldRead() {
        return !inbox.isFull();
    }

    @Override
    protected void writeSoon() {
        io.execute(writeQueued);
    }

    @Override
    protected final void updateReading() {
        if (channel != null) {
            channel.config().setAutoRead(shouldRead());
        }
    }

    @Override
    protected void shutOutput(boolean inputEnded) {
        if (inputEnded) {
            channel().close();
        } else {
            channel().shutdownOutput();
        }
    }

    @Override
    protected void closeChannel() {
        ChannelHandlerContext beforeTls = channel().pipeline().context(InboundMonitor.class);
        // TLS would queue its own goodbye behind what is stuck, and then log a warning.
        if (beforeTls != null && outbox.queuedBytes() > 0) {
            beforeTls.close();
        } else {
            channel().close();
        }
    }
}
