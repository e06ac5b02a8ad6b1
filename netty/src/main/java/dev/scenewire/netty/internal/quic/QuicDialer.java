package dev.scenewire.netty.internal.quic;

import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.connection.Dialer;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.connection.SocketConnection;
import dev.scenewire.netty.internal.queue.Inbox;
import dev.scenewire.netty.internal.tls.HostTrustManager;
import dev.scenewire.netty.internal.tls.TrustStore;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.socket.DatagramChannel;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes a client's QUIC connection on a UDP socket of its own. The first address to answer the handshake wins. */
@SuppressWarnings("FutureReturnValueIgnored")
public final class QuicDialer extends Dialer<DatagramChannel> {
    private final QuicLink link;
    private final TrustStore trustStore;
    private @Nullable QuicSslContext tls;
    private boolean connected;

    private QuicDialer(QuicLink link, Address address, TrustStore trustStore) {
        super(link, address);
        this.link = link;
        this.trustStore = trustStore;
    }

    public static SocketConnection dial(IoThread io, Address address, TrustStore trustStore, int maxMessageBytes) {
        QuicLink link = new QuicLink(io, new SendBatch(io), address.toString(), maxMessageBytes);
        new QuicDialer(link, address, trustStore).start();
        return new QuicConnection(link);
    }

    @Override
    protected void prepare() {
        // Native code holds the trust manager until the context is collected, so it must not lead back to the context.
        WeakReference<Inbox> inbox = new WeakReference<>(link.inbox);
        tls = QuicSslContextBuilder.forClient()
                .trustManager(new HostTrustManager(
                        address,
                        trustStore,
                        cause -> Optional.ofNullable(inbox.get()).ifPresent(open -> open.end(cause))))
                .endpointIdentificationAlgorithm(HostTrustManager.NAME_RULES)
                .applicationProtocols(QuicSettings.ALPN)
                .build();
    }

    @Override
    protected DatagramChannel newSocket() {
        DatagramChannel socket = new NioDatagramChannel();
        socket.config().setReceiveBufferSize(1 << 20);
        return socket;
    }

    @Override
    protected void attempt(DatagramChannel socket, InetSocketAddress host) {
        QuicSslContext context = Objects.requireNonNull(tls);
        ChannelHandler codec = QuicSettings.applyTo(new QuicClientCodecBuilder())
                .sslEngineProvider(
                        channel -> context.newEngine(channel.alloc(), address.hostWithoutBrackets(), address.port()))
                .build();
        socket.pipeline().addLast(codec, new SocketFailures(socket));
        then(socket, socket.connect(host), () -> startHandshake(socket));
    }

    private void startHandshake(DatagramChannel socket) {
        Future<QuicChannel> handshake = QuicChannel.newBootstrap(socket)
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel channel) {
                        socket.pipeline().addFirst(new FirstAnswer(socket, channel));
                    }
                })
                .connect();
        then(socket, handshake, () -> openStream(socket, handshake.getNow()));
    }

    private void openStream(DatagramChannel socket, QuicChannel channel) {
        connected = true;
        Future<QuicStreamChannel> stream = channel.createStream(QuicStreamType.BIDIRECTIONAL, null);
        then(socket, stream, () -> link.attach(stream.getNow()));
    }

    private final class FirstAnswer extends ChannelInboundHandlerAdapter {
        private final DatagramChannel socket;
        private final QuicChannel channel;

        FirstAnswer(DatagramChannel socket, QuicChannel channel) {
            this.socket = socket;
            this.channel = channel;
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object packet) {
            context.pipeline().remove(this);
            if (answered(socket)) {
                link.attach(channel, socket);
            }
            context.fireChannelRead(packet);
        }
    }

    /** Once there is a connection, an ICMP error is only a lost packet: anyone can forge one, and routes come back. */
    private final class SocketFailures extends ChannelInboundHandlerAdapter {
        private final DatagramChannel socket;

        SocketFailures(DatagramChannel socket) {
            this.socket = socket;
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            if (!connected || !(failure instanceof IOException)) {
                failed(socket, failure);
            }
        }
    }
}
