package dev.scenewire.netty;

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
final class TcpDialer extends Dialer<SocketChannel> {
    private final TcpLink link;
    private final Authorities authorities;
    private @Nullable SslContext tls;

    private TcpDialer(TcpLink link, Address address, Authorities authorities) {
        super(link, address);
        this.link = link;
        this.authorities = authorities;
    }

    static SocketConnection dial(IoThread io, Address address, Authorities authorities, int maxMessageBytes) {
        TcpLink link = TcpLink.of(address.scheme(), io, address.toString(), maxMessageBytes);
        new TcpDialer(link, address, authorities).start();
        return new SocketConnection(link);
    }

    @Override
    void prepare() throws SSLException {
        if (address.scheme().isEncrypted()) {
            tls = Tls.clientContext(new HostCheck(address, authorities, link.inbox::end));
        }
    }

    @Override
    SocketChannel newSocket() {
        return new NioSocketChannel();
    }

    @Override
    void attempt(SocketChannel socket, InetSocketAddress host) {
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
