package dev.scenewire.netty.internal.endpoint;

import dev.scenewire.net.Transport;
import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.address.Scheme;
import dev.scenewire.netty.internal.connection.IoThread;
import dev.scenewire.netty.internal.connection.SocketConnection;
import dev.scenewire.netty.internal.quic.QuicDialer;
import dev.scenewire.netty.internal.tcp.TcpDialer;
import dev.scenewire.netty.internal.tls.TrustStore;
import org.jspecify.annotations.Nullable;

/** One outgoing connection, with a thread that lives as long as its socket. */
public final class ClientEndpoint implements Transport.Endpoint {
    private final Address address;
    private final IoThread io = new IoThread("scenewire-client");
    private final SocketConnection connection;
    private boolean offered;

    public ClientEndpoint(Address address, TrustStore trustStore, Transport.Limits limits) {
        this.address = address;
        connection = address.scheme() == Scheme.QUIC
                ? QuicDialer.dial(io, address, trustStore, limits.maxMessageBytes())
                : TcpDialer.dial(
                        io, TcpLinks.factoryFor(address.scheme()), address, trustStore, limits.maxMessageBytes());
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
        // A client that resumes closes its old endpoints as it ticks, and must not wait for each of them anew.
        io.awaitStop(connection.closedAt());
    }
}
