package dev.scenewire.internal.net;

import dev.scenewire.internal.address.AddressGroups;
import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.Player;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A host's connections that have yet to say hello. They are told nothing of the world until they are admitted. */
final class Lobby {
    /** Each admission encodes the whole world, so a crowd is spread over several ticks. */
    private static final int HELLOS_PER_TICK = 4;

    private record Newcomer(Transport.Connection connection, String source, double since) {}

    private final HostSession host;
    private final Transport.Endpoint endpoint;
    private final Fingerprint fingerprint;
    private final Deque<Newcomer> waiting = new ArrayDeque<>();
    private final Output reply;

    Lobby(HostSession host, Transport transport, Fingerprint fingerprint) {
        this.host = host;
        this.fingerprint = fingerprint;
        reply = new Output(host.references);
        endpoint = transport.listen(new Transport.Limits(host.maxMessageBytes, mostSockets()));
    }

    String address() {
        return endpoint.address();
    }

    void poll() {
        accept();
        int hellos = 0;
        // Each is taken from the front and, if it has to go on waiting, put at the back: the order stays.
        for (int left = waiting.size(); left > 0; left--) {
            Newcomer newcomer = waiting.remove();
            ByteBuffer hello = hellos < HELLOS_PER_TICK ? newcomer.connection.receive() : null;
            if (hello != null) {
                hellos++;
                answer(newcomer, hello);
            } else if (hellos == HELLOS_PER_TICK || mayWait(newcomer)) {
                waiting.add(newcomer);
            }
        }
    }

    void close(Disconnect cause) {
        for (Newcomer newcomer : waiting) {
            Parts.send(newcomer.connection, Handshake.writeBye(reply, cause));
        }
        endpoint.close();
    }

    /** Players, newcomers, and as many of each whose goodbye is still on its way. */
    private int mostSockets() {
        return 4 * host.settings.maxConnections() + HELLOS_PER_TICK;
    }

    private void accept() {
        for (int left = mostSockets(); left > 0; left--) {
            Transport.Connection connection = endpoint.poll();
            if (connection == null) {
                return;
            }
            connection.sendHeartbeats(Handshake.keepAliveSeconds(host.settings.idleSeconds()));
            waiting.add(new Newcomer(connection, AddressShares.sourceOf(connection.remoteAddress()), host.listened));
            if (waiting.size() > host.settings.maxConnections() + HELLOS_PER_TICK) {
                refuse(removeOne().connection, new Disconnect(Disconnect.Reason.FULL, "too many are connecting"));
            }
        }
    }

    /** The oldest of the address with the most goes, so that one address's silent connections keep nobody out. */
    private Newcomer removeOne() {
        AddressGroups<Newcomer> groups = new AddressGroups<>();
        waiting.forEach(newcomer -> groups.add(newcomer.source, newcomer));
        Newcomer oldest = groups.oldestOfBusiest();
        waiting.remove(oldest);
        return oldest;
    }

    private boolean mayWait(Newcomer newcomer) {
        Disconnect cause = newcomer.connection.ended();
        float limit = host.settings.handshakeSeconds();
        if (cause == null && host.listened - newcomer.since > limit) {
            cause = new Disconnect(Disconnect.Reason.TIMED_OUT, "it sent no hello in " + limit + " s");
        }
        if (cause != null) {
            refuse(newcomer.connection, cause);
        }
        return cause == null;
    }

    private void answer(Newcomer newcomer, ByteBuffer message) {
        Transport.Connection connection = newcomer.connection;
        Handshake.Hello hello;
        try {
            hello = Handshake.readHello(host.input.open(message), fingerprint);
        } catch (Violation violation) {
            refuse(connection, violation.toDisconnect());
            return;
        }
        String lowerLimit = hello.limitBelow(host.settings);
        if (hello.sceneDifference() != null || !hello.sameMembers()) {
            refuseBuild(connection, hello);
        } else if (lowerLimit != null) {
            refuse(connection, new Disconnect(Disconnect.Reason.TOO_LARGE, lowerLimit));
        } else if (hello.destination().resumes()) {
            resume(connection, hello);
        } else if (host.attendance.count() >= host.settings.maxConnections()) {
            String detail = "the host has its " + host.settings.maxConnections() + " clients";
            refuse(connection, new Disconnect(Disconnect.Reason.FULL, detail));
        } else if (host.attendance.countFrom(newcomer.source) >= host.settings.maxConnectionsPerAddress()) {
            String detail = "the host has " + host.settings.maxConnectionsPerAddress()
                    + " clients from this address, which is its maxConnectionsPerAddress";
            refuse(connection, new Disconnect(Disconnect.Reason.FULL, detail));
        } else {
            askTheGame(connection, hello);
        }
    }

    private void resume(Transport.Connection connection, Handshake.Hello hello) {
        Disconnect refusal = host.attendance.resume(connection, hello);
        if (refusal != null) {
            refuse(connection, refusal);
        }
    }

    private void askTheGame(Transport.Connection connection, Handshake.Hello hello) {
        Seat seat = new Seat(hello.name(), false, hello.credentials(), connection.remoteAddress());
        Request request = new Request(seat);
        if (!host.hooks.all("onJoinRequest", listener -> listener.onJoinRequest(request))) {
            request.refuse("the host could not check the request");
        }
        if (request.refusal == null) {
            host.attendance.admit(seat, connection, hello);
        } else {
            host.staleReferences.departed(seat);
            refuse(connection, new Disconnect(Disconnect.Reason.REFUSED, request.refusal));
        }
    }

    private void refuseBuild(Transport.Connection connection, Handshake.Hello hello) {
        String detail = Stream.of(hello.sceneDifference(), hello.sameMembers() ? null : "the synced members differ")
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", and "));
        Disconnect cause = new Disconnect(Disconnect.Reason.MISMATCH, detail);
        Handshake.writeBye(reply, cause);
        if (!hello.sameMembers()) {
            fingerprint.writeMembers(reply);
        }
        sendRefusal(connection, cause);
    }

    private void refuse(Transport.Connection connection, Disconnect cause) {
        Handshake.writeBye(reply, cause);
        sendRefusal(connection, cause);
    }

    private void sendRefusal(Transport.Connection connection, Disconnect cause) {
        host.log()
                .warnSparingly(
                        List.of("refused", cause.reason()),
                        "Refused a connection from " + connection.remoteAddress() + ": " + cause);
        host.tally.drop(cause);
        Parts.send(connection, reply);
        connection.close();
    }

    private static final class Request implements JoinRequest {
        private final Player player;
        private @Nullable String refusal;

        Request(Player player) {
            this.player = player;
        }

        @Override
        public Player player() {
            return player;
        }

        @Override
        public void refuse(String reason) {
            refusal = refusal == null ? String.valueOf(reason) : refusal;
        }
    }
}
