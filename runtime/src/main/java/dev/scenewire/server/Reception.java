package dev.scenewire.server;

import dev.scenewire.internal.net.Greeting;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;

/** The server's port, and the connections that have yet to say which world they want. */
final class Reception {
    private record Newcomer(Transport.Connection connection, Moment arrived) {}

    private final ServerSettings settings;
    private final Worlds worlds;
    private final Refusals refusals;
    private final Transport.Endpoint endpoint;
    private final Deque<Newcomer> silent = new ArrayDeque<>();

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
        for (int left = silent.size(); left > 0; left--) {
            serve(silent.remove());
        }
        // At most one queue's worth, so that each newcomer is looked at again before it can be the oldest.
        for (int left = settings.maxHandshakes(); left > 0; left--) {
            Transport.Connection connection = endpoint.poll();
            if (connection == null) {
                return;
            }
            serve(new Newcomer(connection, Moment.now()));
            // The oldest goes, so that silent connections cannot lock the door.
            if (silent.size() > settings.maxHandshakes()) {
                refusals.refuse(silent.remove().connection, Disconnect.Reason.FULL, "too many are connecting");
            }
        }
    }

    void close() {
        try (endpoint) {
            while (!silent.isEmpty()) {
                refusals.refuse(silent.remove().connection, Causes.shuttingDown());
            }
        }
    }

    private void serve(Newcomer newcomer) {
        Transport.Connection connection = newcomer.connection;
        try {
            ByteBuffer message = connection.receive();
            if (message == null) {
                waitOrRefuse(newcomer);
                return;
            }
            byte[] hello = new byte[message.remaining()];
            message.get(hello);
            worlds.admit(connection, hello, Greeting.read(hello));
        } catch (Violation violation) {
            refusals.refuse(connection, violation.toDisconnect());
        } catch (RuntimeException | Error failure) {
            connection.close();
            throw failure;
        }
    }

    private void waitOrRefuse(Newcomer newcomer) {
        Disconnect ended = newcomer.connection.ended();
        float limit = settings.handshakeSeconds();
        if (ended != null) {
            refusals.refuse(newcomer.connection, ended);
        } else if (newcomer.arrived.secondsAgo() > limit) {
            refusals.refuse(newcomer.connection, Disconnect.Reason.TIMED_OUT, "it sent no hello in " + limit + " s");
        } else {
            silent.add(newcomer);
        }
    }
}
