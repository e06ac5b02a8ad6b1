package dev.scenewire.netty;

import dev.scenewire.net.Transport;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A listening socket and the connections that it has accepted. */
@SuppressWarnings("FutureReturnValueIgnored")
final class HostEndpoint implements Transport.Endpoint {
    private final Scheme scheme;
    private final Transport.Limits limits;
    private final IoThread io = new IoThread("scenewire-host");
    private final Queue<SocketConnection> unpolled = new LinkedBlockingQueue<>();
    private final Channel listener;
    private final String address;

    // Only the I/O thread uses these two.
    private final Set<SocketConnection> open = new HashSet<>();
    private boolean closing;

    HostEndpoint(Address wanted, Transport.Limits limits) {
        this.scheme = wanted.scheme();
        this.limits = limits;
        try {
            listener = bind(wanted.resolve());
        } catch (IOException failure) {
            io.stop();
            io.awaitStop();
            throw new UncheckedIOException("Cannot listen on " + wanted + ": " + Causes.inWords(failure), failure);
        }
        address = wanted.boundTo((InetSocketAddress) listener.localAddress()).toString();
        listener.pipeline().addLast(new AcceptFailures());
    }

    @Override
    public Transport.@Nullable Connection poll() {
        return unpolled.poll();
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public void close() {
        io.execute(() -> {
            closing = true;
            listener.close();
            unpolled.clear();
            open.forEach(SocketConnection::close);
            stopIfDone();
        });
        io.awaitStop();
    }

    private Channel bind(InetSocketAddress local) throws IOException {
        ChannelFuture bound = new ServerBootstrap()
                .group(io.loop())
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        admit(channel);
                    }
                })
                .bind(local)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw bound.cause() instanceof IOException failure ? failure : new IOException(bound.cause());
        }
        return bound.channel();
    }

    private void admit(SocketChannel channel) {
        if (open.size() >= limits.maxConnections()) {
            channel.close();
            return;
        }
        if (unpolled.size() >= limits.maxConnections()) {
            forgetOldestClosed();
        }
        SocketConnection connection = SocketConnection.accepted(io, channel, scheme, limits.maxMessageBytes());
        open.add(connection);
        unpolled.add(connection);
        channel.closeFuture().addListener(closed -> {
            open.remove(connection);
            stopIfDone();
        });
    }

    /** Makes room in a full queue. Fewer than the limit are open, so one of those that wait has closed. */
    private void forgetOldestClosed() {
        unpolled.stream().filter(waiting -> !open.contains(waiting)).findFirst().ifPresent(unpolled::remove);
    }

    private void stopIfDone() {
        if (closing && open.isEmpty()) {
            io.stop();
        }
    }

    /** Hears of failures such as too many open files, after which Netty accepts again a second later. */
    private final class AcceptFailures extends ChannelInboundHandlerAdapter {
        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            LoggerFactory.getLogger(NettyTransport.class)
                    .warn("Cannot accept a connection on {}: {}", address, Causes.inWords(failure));
        }
    }
}
