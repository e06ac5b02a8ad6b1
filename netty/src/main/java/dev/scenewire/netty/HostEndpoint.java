package dev.scenewire.netty;

import dev.scenewire.internal.log.LogLimiter;
import dev.scenewire.net.Transport;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A listening socket and the connections that it has accepted. */
@SuppressWarnings("FutureReturnValueIgnored")
final class HostEndpoint implements Transport.Endpoint {
    private final Scheme scheme;
    private final IoThread io = new IoThread("scenewire-host");
    private final Admissions admissions;
    private final Handshakes handshakes;
    private final Channel listener;
    private final String address;

    /** It has an identity exactly where the scheme is encrypted. */
    HostEndpoint(Address wanted, @Nullable Identity identity, Transport.Limits limits) {
        scheme = wanted.scheme();
        admissions = new Admissions(limits.maxConnections());
        handshakes = new Handshakes(io.loop(), limits.maxConnections());
        try {
            listener = bind(wanted.resolve(), identity, limits);
        } catch (IOException failure) {
            io.stop();
            io.awaitStop();
            throw new UncheckedIOException(
                    "Cannot listen on " + wanted + ": " + Advice.onListening(wanted, failure), failure);
        }
        address = wanted.boundTo((InetSocketAddress) listener.localAddress())
                .withPin(identity == null ? null : identity.pinIfSelfSigned())
                .toString();
        listener.pipeline().addLast(new AcceptFailures());
    }

    @Override
    public Transport.@Nullable Connection poll() {
        return admissions.poll();
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public void close() {
        io.execute(() -> {
            // QUIC's connections share the listener's socket.
            if (scheme != Scheme.QUIC) {
                listener.close();
            }
            handshakes.refuseAll("the host is closing");
            admissions.closeAll(() -> io.execute(() -> {
                listener.close();
                io.stop();
            }));
            io.executeAfter(
                    TimeUnit.SECONDS.toNanos(Linger.HOST_SECONDS),
                    () -> admissions.giveUpOnAll("a host's close may take " + Linger.HOST_SECONDS + " s"));
        });
        io.awaitStop();
    }

    private Channel bind(InetSocketAddress local, @Nullable Identity identity, Transport.Limits limits)
            throws IOException {
        ChannelFuture bound = scheme == Scheme.QUIC
                ? new QuicListener(io, admissions, handshakes, limits).bind(local, Objects.requireNonNull(identity))
                : new TcpListener(io, admissions, handshakes, scheme, limits).bind(local, identity);
        if (!bound.awaitUninterruptibly().isSuccess()) {
            throw bound.cause() instanceof IOException failure ? failure : new IOException(bound.cause());
        }
        return bound.channel();
    }

    /** Hears of failures such as too many open files, after which Netty accepts again a second later. */
    private final class AcceptFailures extends ChannelInboundHandlerAdapter {
        private final LogLimiter lines = new LogLimiter();

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            String count = lines.admit(failure.getClass(), System.nanoTime() / 1e9);
            if (count != null) {
                LoggerFactory.getLogger(NettyTransport.class)
                        .warn("Cannot accept a connection on {}: {}{}", address, Causes.inWords(failure), count);
            }
        }
    }
}
