package dev.scenewire.netty;

import io.netty.channel.ChannelFutureListener;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.io.IOException;

/** Makes a client's connection over TCP, and stops the thread when it closes. */
@SuppressWarnings("FutureReturnValueIgnored")
record TcpDialer(IoThread io, Address address, Authorities authorities, int maxMessageBytes) {
    SocketConnection dial() {
        SocketChannel channel = new NioSocketChannel();
        TcpLink link = TcpLink.outgoing(io, channel, address, maxMessageBytes);
        channel.closeFuture().addListener(closed -> io.stop());
        // Not a Bootstrap, which may look the name up on the calling thread.
        io.loop().register(channel).addListener(registered -> connect(channel, link));
        return new SocketConnection(link);
    }

    private void connect(SocketChannel channel, TcpLink link) {
        try {
            if (address.scheme().isEncrypted()) {
                HostCheck check = new HostCheck(address, authorities, link.inbox::end);
                String first = channel.pipeline().firstContext().name();
                channel.pipeline().addAfter(first, null, Tls.clientHandler(check, address, channel));
            }
            channel.connect(address.resolve()).addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE);
        } catch (IOException | RuntimeException failure) {
            link.fail(failure);
        }
    }
}
