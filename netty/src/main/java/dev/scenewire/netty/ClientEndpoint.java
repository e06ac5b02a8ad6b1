package dev.scenewire.netty;

import dev.scenewire.net.Transport;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.net.UnknownHostException;
import org.jspecify.annotations.Nullable;

/** One outgoing connection, with a thread that lives as long as its socket. */
@SuppressWarnings("FutureReturnValueIgnored")
final class ClientEndpoint implements Transport.Endpoint {
    private final Address address;
    private final IoThread io = new IoThread("scenewire-client");
    private final SocketConnection connection;
    private boolean offered;

    ClientEndpoint(Address address, Transport.Limits limits) {
        this.address = address;
        SocketChannel channel = new NioSocketChannel();
        connection = SocketConnection.outgoing(io, channel, address, limits.maxMessageBytes());
        channel.closeFuture().addListener(closed -> io.stop());
        // Not a Bootstrap, which may look the name up on the calling thread.
        io.loop().register(channel).addListener(registered -> connect(channel));
    }

    @Override
    public Transport.@Nullable Connection poll() {
        if (offered) {
            return null;
        }
        offered = true;
        return connection;
    }

    @Override
    public String address() {
        return address.toString();
    }

    @Override
    public void close() {
        offered = true;
        connection.close();
        io.awaitStop();
    }

    private void connect(SocketChannel channel) {
        try {
            channel.connect(address.resolve()).addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE);
        } catch (UnknownHostException unknown) {
            channel.pipeline().fireExceptionCaught(unknown);
        }
    }
}
