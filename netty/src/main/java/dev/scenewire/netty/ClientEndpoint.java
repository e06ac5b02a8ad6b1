package dev.scenewire.netty;

import dev.scenewire.net.Transport;
import org.jspecify.annotations.Nullable;

/** One outgoing connection, with a thread that lives as long as its socket. */
final class ClientEndpoint implements Transport.Endpoint {
    private final Address address;
    private final IoThread io = new IoThread("scenewire-client");
    private final SocketConnection connection;
    private boolean offered;

    ClientEndpoint(Address address, Authorities authorities, Transport.Limits limits) {
        this.address = address;
        connection = address.scheme() == Scheme.QUIC
                ? QuicDialer.dial(io, address, authorities, limits.maxMessageBytes())
                : TcpDialer.dial(io, address, authorities, limits.maxMessageBytes());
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
