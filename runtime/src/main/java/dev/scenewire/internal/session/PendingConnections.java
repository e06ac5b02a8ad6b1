package dev.scenewire.internal.session;

import dev.scenewire.internal.address.AddressGroups;
import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.internal.connection.Fingerprint;
import dev.scenewire.internal.connection.Handshake;
import dev.scenewire.internal.connection.Parts;
import dev.scenewire.internal.connection.TrafficTotals;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.PlainBytes;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A host's connections that have yet to say hello. They are told nothing of the world until they are admitted. */
final class PendingConnections {
    /** Decides about a client that has the host's build. */
    interface Admission {
        /** Returns why the client is refused, or null if it has been taken on. */
        @Nullable
        Disconnect answer(Applicant applicant);
    }

    /** Each admission encodes the whole world, so a crowd is spread over several ticks. */
    private static final int HELLOS_PER_TICK = 4;

    /** @param redirect null until the client has been asked for a second hello */
    private record Newcomer(
            Transport.Connection connection,
            String source,
            double since,
            @Nullable Redirect redirect) {}

    /** The scene that a client is in, and the host's when it was asked about that. The host may have moved on since. */
    private record Redirect(String from, Fingerprint to) {}

    private final Transport.Endpoint endpoint;
    private final Supplier<Fingerprint> scene;
    private final NetworkSettings settings;
    private final NetworkClock clock;
    private final WorldLog log;
    private final TrafficTotals totals;
    private final Admission admission;
    private final Deque<Newcomer> waiting = new ArrayDeque<>();
    private final Input in = PlainBytes.input(new byte[0]);
    private final Output reply = PlainBytes.output();

    PendingConnections(
            Transport transport,
            Supplier<Fingerprint> scene,
            NetworkSettings settings,
            NetworkClock clock,
            WorldLog log,
            TrafficTotals totals,
            Admission admission) {
        this.scene = scene;
        this.settings = settings;
        this.clock = clock;
        this.log = log;
        this.totals = totals;
        this.admission = admission;
        endpoint = transport.listen(new Transport.Limits(settings.maxMessageBytes(), mostSockets()));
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

    /** Players, newcomers, logins, and as many of each whose goodbye is still on its way. */
    private int mostSockets() {
        return 6 * settings.maxConnections() + HELLOS_PER_TICK;
    }

    private void accept() {
        for (int left = mostSockets(); left > 0; left--) {
            Transport.Connection connection = endpoint.poll();
            if (connection == null) {
                return;
            }
            connection.sendHeartbeats(NetworkClock.keepAliveSeconds(settings.idleSeconds()));
            waiting.add(new Newcomer(
                    connection, AddressShares.sourceOf(connection.remoteAddress()), clock.listened(), null));
            if (waiting.size() > settings.maxConnections() + HELLOS_PER_TICK) {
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
        float limit = settings.handshakeSeconds();
        if (cause == null && clock.listened() - newcomer.since > limit) {
            cause = new Disconnect(Disconnect.Reason.TIMED_OUT, "it sent no hello in " + limit + " s");
        }
        if (cause != null) {
            refuse(newcomer.connection, cause);
        }
        return cause == null;
    }

    private void answer(Newcomer newcomer, ByteBuffer message) {
        Transport.Connection connection = newcomer.connection;
        Redirect redirect = newcomer.redirect;
        Fingerprint own = redirect == null ? scene.get() : redirect.to;
        if (redirect != null && message.hasRemaining() && message.get(message.position()) != Protocol.HELLO) {
            refuseScene(connection, redirect);
            return;
        }
        Handshake.Hello hello;
        try {
            hello = Handshake.readHello(in.open(message), own);
        } catch (Violation violation) {
            refuse(connection, violation.toDisconnect());
            return;
        }
        if (hello.scene().equals(own.scene())) {
            check(new Applicant(connection, hello, redirect == null ? own.scene() : redirect.from), own);
        } else if (redirect != null) {
            refuseScene(connection, redirect);
        } else {
            Parts.send(connection, Handshake.writeHelloAgain(reply, own));
            waiting.add(new Newcomer(
                    connection,
                    newcomer.source,
                    clock.listened(),
                    new Redirect(Violation.shortened(hello.scene()), own)));
        }
    }

    private void check(Applicant applicant, Fingerprint own) {
        Handshake.Hello hello = applicant.hello();
        if (hello.sceneDifference() != null || !hello.sameMembers()) {
            refuseBuild(applicant.connection(), hello, own);
            return;
        }
        String lowerLimit = hello.limitBelow(settings);
        Disconnect refusal = lowerLimit == null
                ? admission.answer(applicant)
                : new Disconnect(Disconnect.Reason.TOO_LARGE, lowerLimit);
        if (refusal != null) {
            refuse(applicant.connection(), refusal);
        }
    }

    private void refuseScene(Transport.Connection connection, Redirect redirect) {
        refuse(
                connection,
                new Disconnect(
                        Disconnect.Reason.MISMATCH,
                        "the host runs " + redirect.to.scene() + " and the client " + redirect.from));
    }

    private void refuseBuild(Transport.Connection connection, Handshake.Hello hello, Fingerprint own) {
        String detail = Stream.of(hello.sceneDifference(), hello.sameMembers() ? null : "the synced members differ")
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", and "));
        Disconnect cause = new Disconnect(Disconnect.Reason.MISMATCH, detail);
        Handshake.writeBye(reply, cause);
        if (!hello.sameMembers()) {
            own.writeMembers(reply);
        }
        sendRefusal(connection, cause);
    }

    void refuse(Transport.Connection connection, Disconnect cause) {
        Handshake.writeBye(reply, cause);
        sendRefusal(connection, cause);
    }

    private void sendRefusal(Transport.Connection connection, Disconnect cause) {
        log.warnSparingly(
                List.of("refused", cause.reason()),
                "Refused a connection from " + connection.remoteAddress() + ": " + cause);
        totals.drop(cause);
        Parts.send(connection, reply);
        connection.close();
    }
}
