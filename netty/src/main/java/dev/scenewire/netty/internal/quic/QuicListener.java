package dev.scenewire.netty.internal.quic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenewire.net.Transport;
import dev.scenewire.netty.internal.accept.AcceptQueue;
import dev.scenewire.netty.internal.accept.PendingHandshakes;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.error.Failures;
import dev.scenewire.netty.internal.tls.HostCertificate;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.socket.DatagramChannel;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.security.cert.X509Certificate;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Accepts QUIC connections on one UDP socket, and admits each after its handshake. */
@SuppressWarnings("FutureReturnValueIgnored")
public final class QuicListener {
    /** Every client's packets wait in this one socket. The system may grant less. */
    private static final int SOCKET_BUFFER_BYTES = 4 << 20;

    /** Netty reads 16 and then runs its tasks, so a host that is busy sending would hardly read at all. */
    private static final int PACKETS_PER_READ = 1024;

    private static final int PACKET_BUFFER_BYTES = 2048;

    private final IoThread io;
    private final AcceptQueue acceptQueue;
    private final PendingHandshakes handshakes;
    private final Transport.Limits limits;
    private final SendBatch batch;
    private final NatRebindingHandler rebindings = new NatRebindingHandler();

    public QuicListener(IoThread io, AcceptQueue acceptQueue, PendingHandshakes handshakes, Transport.Limits limits) {
        this.io = io;
        this.acceptQueue = acceptQueue;
        this.handshakes = handshakes;
        this.limits = limits;
        this.batch = new SendBatch(io);
    }

    public ChannelFuture bind(InetSocketAddress local, HostCertificate certificate) {
        ChannelHandler codec = codec(certificate);
        return new Bootstrap()
                .group(io.loop())
                .channel(NioDatagramChannel.class)
                .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER_BYTES)
                .option(ChannelOption.SO_SNDBUF, SOCKET_BUFFER_BYTES)
                .option(
                        ChannelOption.RECVBUF_ALLOCATOR,
                        new FixedRecvByteBufAllocator(PACKET_BUFFER_BYTES).maxMessagesPerRead(PACKETS_PER_READ))
                .handler(new ChannelInitializer<DatagramChannel>() {
                    @Override
                    protected void initChannel(DatagramChannel socket) {
                        socket.pipeline().addLast(new InitialPacketFilter(acceptQueue), rebindings, codec);
                    }
                })
                .bind(local);
    }

    private ChannelHandler codec(HostCertificate certificate) {
        QuicSslContext tls = QuicSslContextBuilder.forServer(
                        certificate.key(), null, certificate.chain().toArray(X509Certificate[]::new))
                .applicationProtocols(QuicSettings.ALPN)
                .earlyData(false)
                .build();
        return QuicSettings.applyTo(new QuicServerCodecBuilder())
                .sslContext(tls)
                .initialMaxStreamsBidirectional(1)
                .localConnectionIdLength(NatRebindingHandler.CONNECTION_ID_BYTES)
                // quiche also takes this as its limit on a connection's paths.
                .activeConnectionIdLimit(NatRebindingHandler.MAX_PATHS)
                .tokenHandler(new RetryTokens(
                        handshakes::allowsUnproven,
                        handshakes::allows,
                        () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime())))
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel channel) {
                        begin(channel);
                    }
                })
                .streamHandler(new ChannelInitializer<QuicStreamChannel>() {
                    @Override
                    protected void initChannel(QuicStreamChannel stream) {
                        stream.parent()
                                .pipeline()
                                .get(QuicConnectionHandler.class)
                                .link()
                                .attach(stream);
                    }
                })
                .build();
    }

    private void begin(QuicChannel channel) {
        InetSocketAddress client = (InetSocketAddress) Objects.requireNonNull(channel.remoteSocketAddress());
        PendingHandshakes.Pending handshake = handshakes.begin(client, reason -> refuse(channel, reason));
        channel.closeFuture().addListener(closed -> handshake.end());
        QuicLink link = new QuicLink(io, batch, NetUtil.toSocketAddressString(client), limits.maxMessageBytes());
        channel.pipeline().addLast(new AwaitHandshake(handshake, link));
        link.attach(channel, channel);
    }

    // Later, because Netty may be in the middle of reading the connection that this frees.
    private void refuse(QuicChannel channel, String reason) {
        io.execute(() -> {
            if (channel.isOpen()) {
                channel.close(false, QuicSettings.CONNECTION_REFUSED, Unpooled.copiedBuffer(reason, UTF_8));
            }
        });
    }

    private final class AwaitHandshake extends ChannelInboundHandlerAdapter {
        private final PendingHandshakes.Pending handshake;
        private final QuicLink link;

        AwaitHandshake(PendingHandshakes.Pending handshake, QuicLink link) {
            this.handshake = handshake;
            this.link = link;
        }

        @Override
        public void channelActive(ChannelHandlerContext context) {
            if (acceptQueue.completeHandshake(handshake)) {
                acceptQueue.add(new QuicConnection(link), context.channel());
                rebindings.follow((QuicChannel) context.channel(), handshake.client);
                context.pipeline().remove(this);
            }
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (event instanceof QuicConnectionCloseEvent close) {
                handshake.failed(QuicConnectionHandler.describeClientClose(close));
            }
            context.fireUserEventTriggered(event);
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            handshake.failed(Failures.describe(failure));
            context.fireExceptionCaught(failure);
        }
    }
}
