package dev.scenewire.server.internal.connection;

import dev.scenewire.internal.address.AddressGroups;
import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.internal.platform.Stopwatch;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import dev.scenewire.server.internal.config.ServerConfig;
import java.nio.ByteBuffer;

/** The server's listening endpoint, and the connections that have yet to send their hello. For the server's thread. */
public final class PendingConnections {
    /** A longer gap between two polls means that the server was paused, so the excess counts towards no timeout. */
    private static final double LONGEST_GAP_SECONDS = 0.1;

    /** Takes over a connection whose hello has been read. */
    public interface Router {
        void route(Transport.Connection connection, String source, byte[] hello, Greeting greeting);
    }

    private record Pending(Transport.Connection connection, String source, double arrived) {}

    private final ServerConfig config;
    private final Router router;
    private final ConnectionRefuser refuser;
    private final Transport.Endpoint endpoint;
    private final AddressGroups<Pending> pending = new AddressGroups<>();
    private Stopwatch polled = Stopwatch.start();
    private double secondsListened;

    public PendingConnections(Transport transport, ServerConfig config, Router router, ConnectionRefuser refuser) {
        this.config = config;
        this.router = router;
        this.refuser = refuser;
        // Clients, resuming clients past the limit, and handshakes; and as many again that are still closing.
        int sockets = 2 * (config.maxConnections() + 2 * config.maxHandshakes());
        endpoint = transport.listen(new Transport.Limits(config.maxMessageBytes(), sockets));
    }

    public String address() {
        return endpoint.address();
    }

    public int handshakes() {
        return pending.size();
    }

    public void poll() {
        secondsListened += Math.min(polled.elapsedSeconds(), LONGEST_GAP_SECONDS);
        polled = Stopwatch.start();
        pending.toList().forEach(this::serve);
        // Accept at most maxHandshakes, so that each is polled once more before it can be dropped as the oldest.
        for (int left = config.maxHandshakes(); left > 0; left--) {
            Transport.Connection connection = endpoint.poll();
            if (connection == null) {
                return;
            }
            Pending client =
                    new Pending(connection, AddressShares.sourceOf(connection.remoteAddress()), secondsListened);
            pending.add(client.source, client);
            serve(client);
            // The busiest address loses its oldest, so that its silent connections keep nobody out.
            if (pending.size() > config.maxHandshakes()) {
                refuse(pending.oldestOfBusiest(), new Disconnect(Disconnect.Reason.FULL, "too many are connecting"));
            }
        }
    }

    public void close() {
        try (endpoint) {
            pending.toList().forEach(client -> refuse(client, DisconnectCauses.shuttingDown()));
        }
    }

    private void serve(Pending client) {
        Transport.Connection connection = client.connection;
        try {
            ByteBuffer message = connection.receive();
            if (message == null) {
                refuseIfOver(client);
                return;
            }
            pending.remove(client.source, client);
            byte[] hello = new byte[message.remaining()];
            message.get(hello);
            router.route(connection, client.source, hello, Greeting.read(hello));
        } catch (Violation violation) {
            refuse(client, violation.toDisconnect());
        } catch (RuntimeException | Error failure) {
            pending.remove(client.source, client);
            connection.close();
            throw failure;
        }
    }

    private void refuseIfOver(Pending client) {
        Disconnect ended = client.connection.ended();
        float limit = config.handshakeSeconds();
        if (ended != null) {
            refuse(client, ended);
        } else if (secondsListened - client.arrived > limit) {
            refuse(client, new Disconnect(Disconnect.Reason.TIMED_OUT, "it sent no hello in " + limit + " s"));
        }
    }

    private void refuse(Pending client, Disconnect cause) {
        pending.remove(client.source, client);
        refuser.refuse(client.connection, cause);
    }
}
