package dev.scenewire.netty;

import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.connection.LengthPrefix;
import dev.scenewire.netty.internal.tls.HostTrustManager;
import dev.scenewire.netty.internal.tls.TrustStore;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicConnectionCloseEvent;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import io.netty.util.concurrent.Future;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** One UDP socket with Netty's QUIC and nothing of the transport's, to be as bad a client as a test wants. */
public final class RawQuic implements AutoCloseable {
    /** What came on any of its streams. */
    public final Queue<byte[]> messages = new ConcurrentLinkedQueue<>();

    private final IoThread io = new IoThread("scenewire-raw");
    private final List<QuicChannel> connections = new CopyOnWriteArrayList<>();
    private final Channel socket;

    /** It is deaf to the host's packets that {@code hears} turns down. */
    public RawQuic(String host, String alpn, Predicate<ByteBuf> hears) throws UnknownHostException {
        Address address = Address.parse(host);
        QuicClientCodecBuilder codec = new QuicClientCodecBuilder()
                .sslContext(QuicSslContextBuilder.forClient()
                        .trustManager(new HostTrustManager(address, TrustStore.JDK_DEFAULT, refusal -> {}))
                        .applicationProtocols(alpn)
                        .build())
                .initialMaxData(1 << 20)
                .initialMaxStreamDataBidirectionalLocal(1 << 20);
        socket = new Bootstrap()
                .group(io.loop())
                .disableResolver()
                .channel(NioDatagramChannel.class)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline().addLast(ear(hears), codec.build());
                    }
                })
                .connect(address.resolve(), new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                .syncUninterruptibly()
                .channel();
    }

    public static boolean isRetry(ByteBuf packet) {
        return (packet.getByte(0) & 0xB0) == 0xB0;
    }

    public Future<QuicChannel> connect() {
        return QuicChannel.newBootstrap(socket)
                .handler(new ChannelInboundHandlerAdapter() {
                    @Override
                    public void handlerAdded(ChannelHandlerContext context) {
                        connections.add((QuicChannel) context.channel());
                    }

                    @Override
                    public void userEventTriggered(ChannelHandlerContext context, Object event) {
                        if (event instanceof QuicConnectionCloseEvent) {
                            io.execute(context::close);
                        }
                    }
                })
                .connect();
    }

    public Future<QuicStreamChannel> openStream(QuicChannel connection) {
        return connection
                .createStream(QuicStreamType.BIDIRECTIONAL, new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel stream) {
                        stream.pipeline().addLast(new LengthPrefix.Decoder(1 << 20, count -> {}), collector());
                    }
                })
                .awaitUninterruptibly();
    }

    @Override
    public void close() {
        connections.forEach(connection -> connection.close().awaitUninterruptibly());
        socket.close().awaitUninterruptibly();
        io.stop();
        io.awaitStop();
    }

    private SimpleChannelInboundHandler<byte[]> collector() {
        return new SimpleChannelInboundHandler<>() {
            @Override
            protected void channelRead0(ChannelHandlerContext context, byte[] message) {
                messages.add(message);
            }
        };
    }

    private static SimpleChannelInboundHandler<DatagramPacket> ear(Predicate<ByteBuf> hears) {
        return new SimpleChannelInboundHandler<>() {
            @Override
            protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
                if (hears.test(packet.content())) {
                    context.fireChannelRead(packet.retain());
                }
            }
        };
    }
}
