package dev.scenewire.netty.internal.tcp;

import dev.scenewire.net.Transport;
import dev.scenewire.netty.internal.accept.AcceptQueue;
import dev.scenewire.netty.internal.accept.PendingHandshakes;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.connection.SocketConnection;
import dev.scenewire.netty.internal.error.ErrorHints;
import dev.scenewire.netty.internal.tls.HostCertificate;
import dev.scenewire.netty.internal.tls.Tls;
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
public record TcpListener(
        IoThread io,
        AcceptQueue acceptQueue,
        PendingHandshakes handshakes,
        TcpLink.Factory links,
        Transport.Limits limits) {
    public ChannelFuture bind(InetSocketAddress local, @Nullable HostCertificate certificate) throws SSLException {
        SslContext tls = certificate == null ? null : Tls.hostContext(certificate);
        return new ServerBootstrap()
                .group(io.loop())
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        InetSocketAddress client = channel.remoteAddress();
                        if (tls == null && acceptQueue.makeRoomFor(client)) {
                            admit(channel);
                        } else if (tls != null && acceptQueue.hasRoomFor(client) && handshakes.allows(client)) {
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
        TcpLink link = links.create(io, client, limits.maxMessageBytes());
        link.attach(channel, link.hostHandlers());
        acceptQueue.add(new SocketConnection(link), channel);
    }

    private final class AwaitTls extends ChannelInboundHandlerAdapter {
        private final SocketChannel channel;
        private final PendingHandshakes.Pending handshake;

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
            } else if (acceptQueue.completeHandshake(handshake)) {
                admit(channel);
                context.pipeline().remove(this);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable failure) {
            // A health check that only connects is not worth a log line.
            if (!(failure instanceof ClosedChannelException)) {
                handshake.failed(ErrorHints.onHandshake(failure));
            }
            channel.close();
        }
    }
}
