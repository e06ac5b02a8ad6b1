package dev.scenewire.netty;

import dev.scenewire.net.Transport;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslHandshakeCompletionEvent;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.nio.channels.ClosedChannelException;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Accepts TCP sockets, and admits each at once or, on {@code wss://}, after its TLS handshake. */
@SuppressWarnings("FutureReturnValueIgnored")
record TcpListener(IoThread io, Admissions admissions, Handshakes handshakes, Scheme scheme, Transport.Limits limits) {
    ChannelFuture bind(InetSocketAddress local, @Nullable Identity identity) throws SSLException {
        SslContext tls = identity == null ? null : Tls.hostContext(identity);
        return new ServerBootstrap()
                .group(io.loop())
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        InetSocketAddress client = channel.remoteAddress();
                        if (tls == null && admissions.makeRoomFor(client)) {
                            admit(channel);
                        } else if (tls != null && admissions.hasRoomFor(client) && handshakes.allows(client)) {
                            channel.pipeline().addLast(Tls.hostHandler(tls, channel), new AwaitTls(channel));
                        } else {
                            channel.close();
                        }
                    }
                })
                .bind(local);
    }

    private void admit(SocketChannel channel) {
        String client = NetUtil.toSocketAddressString(channel.remoteAddress());
        TcpLink link = TcpLink.of(scheme, io, client, limits.maxMessageBytes());
        link.attach(channel, link.hostHandlers());
        admissions.add(new SocketConnection(link), channel);
    }

    private final class AwaitTls extends ChannelInboundHandlerAdapter {
        private final SocketChannel channel;
        private final Handshakes.Pending handshake;

        AwaitTls(SocketChannel channel) {
            this.channel = channel;
            this.handshake = handshakes.begin(channel.remoteAddress(), reason -> channel.close());
            channel.closeFuture().addListener(closed -> handshake.end());
        }

        @Override
        public void userEventTriggered(ChannelHandlerContext context, Object event) {
            if (!(event instanceof SslHandshakeCompletionEvent completion)) {
                return;
            }
            if (!completion.isSuccess()) {
                exceptionCaught(context, completion.cause());
            } else if (admissions.concludes(handshake)) {
                admit(channel);
                context.pipeline().remove(this);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            // A health check that only connects is no news.
            if (!(failure instanceof ClosedChannelException)) {
                handshake.failed(Advice.onHandshake(failure));
            }
            channel.close();
        }
    }
}
