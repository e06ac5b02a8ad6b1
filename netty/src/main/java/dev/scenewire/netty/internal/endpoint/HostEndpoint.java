package dev.scenewire.netty.internal.endpoint;

import dev.scenewire.internal.log.LogLimiter;
import dev.scenewire.net.Transport;
import dev.scenewire.netty.internal.accept.AcceptQueue;
import dev.scenewire.netty.internal.accept.PendingHandshakes;
import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.address.Scheme;
import dev.scenewire.netty.internal.connection.GracefulClose;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.error.ErrorHints;
import dev.scenewire.netty.internal.error.Failures;
import dev.scenewire.netty.internal.quic.QuicListener;
import dev.scenewire.netty.internal.tcp.TcpListener;
import dev.scenewire.netty.internal.tls.HostCertificate;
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
public final class HostEndpoint implements Transport.Endpoint {
    private final Scheme scheme;
    private final IoThread io = new IoThread("scenewire-host");
    private final AcceptQueue acceptQueue;
    private final PendingHandshakes handshakes;
    private final Channel listener;
    private final String address;

    /** The certificate is null exactly where the scheme is not encrypted. */
    public HostEndpoint(Address wanted, @Nullable HostCertificate certificate, Transport.Limits limits) {
        scheme = wanted.scheme();
        acceptQueue = new AcceptQueue(limits.maxConnections());
        handshakes = new PendingHandshakes(io.loop(), limits.maxConnections());
        try {
            listener = bind(wanted.resolve(), certificate, limits);
        } catch (IOException failure) {
            io.stop();
            io.awaitStop();
            throw new UncheckedIOException(
                    "Cannot listen on " + wanted + ": " + ErrorHints.onListening(wanted, failure), failure);
        }
        address = wanted.boundTo((InetSocketAddress) listener.localAddress())
                .withPin(certificate == null ? null : certificate.pinIfSelfSigned())
                .toString();
        listener.pipeline().addLast(new AcceptFailures());
    }

    @Override
    public Transport.@Nullable Connection poll() {
        return acceptQueue.poll();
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
            acceptQueue.closeAll(() -> io.execute(() -> {
                listener.close();
                io.stop();
            }));
            io.executeAfter(
                    TimeUnit.SECONDS.toNanos(GracefulClose.HOST_SECONDS),
                    () -> acceptQueue.giveUpOnAll("a host's close may take " + GracefulClose.HOST_SECONDS + " s"));
        });
        io.awaitStop();
    }

    private Channel bind(InetSocketAddress local, @Nullable HostCertificate certificate, Transport.Limits limits)
            throws IOException {
        ChannelFuture bound = scheme == Scheme.QUIC
                ? new QuicListener(io, acceptQueue, handshakes, limits).bind(local, Objects.requireNonNull(certificate))
                : new TcpListener(io, acceptQueue, handshakes, TcpLinks.factoryFor(scheme), limits)
                        .bind(local, certificate);
        if (!bound.awaitUninterruptibly().isSuccess()) {
            throw bound.cause() instanceof IOException failure ? failure : new IOException(bound.cause());
        }
        return bound.channel();
    }

    /** Logs failures such as too many open files, after which Netty accepts again a second later. */
    private final class AcceptFailures extends ChannelInboundHandlerAdapter {
        private final LogLimiter logLimiter = new LogLimiter();

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            String count = logLimiter.admit(failure.getClass(), System.nanoTime() / 1e9);
            if (count != null) {
                LoggerFactory.getLogger("dev.scenewire.netty.NettyTransport")
                        .warn("Cannot accept a connection on {}: {}{}", address, Failures.describe(failure), count);
            }
        }
    }
}
