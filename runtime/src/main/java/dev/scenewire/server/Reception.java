package dev.scenewire.server;

import dev.scenewire.internal.address.AddressGroups;
import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;

/** The server's port, and the connections that have yet to say which world they want. */
final class Reception {
    /** A longer gap between two polls is the server's own pause, and the rest of it counts against nobody. */
    private static final double LONGEST_GAP_SECONDS = 0.1;

    private record Newcomer(Transport.Connection connection, String source, double arrived) {}

    private final ServerSettings settings;
    private final Worlds worlds;
    private final Refusals refusals;
    private final Transport.Endpoint endpoint;
    private final AddressGroups<Newcomer> silent = new AddressGroups<>();
    private Moment polled = Moment.now();
    private double secondsListened;

    Reception(Transport transport, ServerSettings settings, Worlds worlds, Refusals refusals) {
        this.settings = settings;
        this.worlds = worlds;
        this.refusals = refusals;
        // Clients, those who resume past the limit, handshakes, and as many of each whose goodbye is on its way.
        int sockets = 2 * (settings.maxConnections() + 2 * settings.maxHandshakes());
        endpoint = transport.listen(new Transport.Limits(settings.maxMessageBytes(), sockets));
    }

    String address() {
        return endpoint.address();
    }

    int handshakes() {
        return silent.size();
    }

    void poll() {
        secondsListened += Math.min(polled.secondsAgo(), LONGEST_GAP_SECONDS);
        polled = Moment.now();
        silent.toList().forEach(this::serve);
        // At most one queue's worth, so that each newcomer is looked at again before it can be the oldest.
        for (int left = settings.maxHandshakes(); left > 0; left--) {
            Transport.Connection connection = endpoint.poll();
            if (connection == null) {
                return;
            }
            Newcomer newcomer =
                    new Newcomer(connection, AddressShares.sourceOf(connection.remoteAddress()), secondsListened);
            silent.add(newcomer.source, newcomer);
            serve(newcomer);
            // The busiest address loses its oldest, so that its silent connections keep nobody out.
            if (silent.size() > settings.maxHandshakes()) {
                refuse(silent.oldestOfBusiest(), new Disconnect(Disconnect.Reason.FULL, "too many are connecting"));
            }
        }
    }

    void close() {
        try (endpoint) {
            silent.toList().forEach(newcomer -> refuse(newcomer, Causes.shuttingDown()));
        }
    }

    private void serve(Newcomer newcomer) {
        Transport.Connection connection = newcomer.connection;
        try {
            ByteBuffer message = connection.receive();
            if (message == null) {
                refuseIfOver(newcomer);
                return;
            }
            silent.remove(newcomer.source, newcomer);
            byte[] hello = new byte[message.remaining()];
            message.get(hello);
            worlds.admit(connection, newcomer.source, hello, Greeting.read(hello));
        } catch (Violation violation) {
            refuse(newcomer, violation.toDisconnect());
        } catch (RuntimeException | Error failure) {
            silent.remove(newcomer.source, newcomer);
            connection.close();
            throw failure;
        }
    }

    private void refuseIfOver(Newcomer newcomer) {
        Disconnect ended = newcomer.connection.ended();
        float limit = settings.handshakeSeconds();
        if (ended != null) {
            refuse(newcomer, ended);
        } else if (secondsListened - newcomer.arrived > limit) {
            refuse(newcomer, new Disconnect(Disconnect.Reason.TIMED_OUT, "it sent no hello in " + limit + " s"));
        }
    }

    private void refuse(Newcomer newcomer, Disconnect cause) {
        silent.remove(newcomer.source, newcomer);
        refusals.refuse(newcomer.connection, cause);
    }
}
