package dev.scenewire.netty.internal.tcp;

import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.connection.Dialer;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.connection.SocketConnection;
import dev.scenewire.netty.internal.tls.HostTrustManager;
import dev.scenewire.netty.internal.tls.Tls;
import dev.scenewire.netty.internal.tls.TrustStore;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.ssl.SslContext;
import java.net.InetSocketAddress;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Makes a client's connection over TCP. The first address to accept it wins, and TLS and the upgrade follow there. */
@SuppressWarnings("FutureReturnValueIgnored")
public final class TcpDialer extends Dialer<SocketChannel> {
    private final TcpLink link;
    private final TrustStore trustStore;
    private @Nullable SslContext tls;

    private TcpDialer(TcpLink link, Address address, TrustStore trustStore) {
        super(link, address);
        this.link = link;
        this.trustStore = trustStore;
    }

    public static SocketConnection dial(
            IoThread io, TcpLink.Factory links, Address address, TrustStore trustStore, int maxMessageBytes) {
        TcpLink link = links.create(io, address.toString(), maxMessageBytes);
        new TcpDialer(link, address, trustStore).start();
        return new SocketConnection(link);
    }

    @Override
    protected void prepare() throws SSLException {
        if (address.scheme().isEncrypted()) {
            tls = Tls.clientContext(new HostTrustManager(address, trustStore, link.inbox::end));
        }
    }

    @Override
    protected SocketChannel newSocket() {
        return new NioSocketChannel();
    }

    @Override
    protected void attempt(SocketChannel socket, InetSocketAddress host) {
        socket.pipeline().addLast(new ChannelInboundHandlerAdapter() {
            @Override
            public void channelActive(ChannelHandlerContext context) {
                if (answered(socket)) {
                    if (tls != null) {
                        socket.pipeline().addLast(Tls.clientHandler(tls, address, socket));
                    }
                    link.attach(socket, link.clientHandlers(address));
                    context.fireChannelActive().pipeline().remove(this);
                }
            }
        });
        then(socket, socket.connect(host), () -> {});
    }
}
