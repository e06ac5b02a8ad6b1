package dev.scenewire.internal.session;

import dev.scenewire.internal.address.AddressGroups;
import dev.scenewire.internal.connection.Greeting;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Transport;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The logins that the game has yet to decide. Their clients are told nothing but to wait. */
final class DeferredLogins {
    /** Takes a login that is over. */
    interface Outcome {
        void decided(Login login);

        void abandoned(Login login, Disconnect cause);
    }

    /** Each admission encodes the whole world, so a crowd is spread over several ticks. */
    private static final int DECISIONS_PER_TICK = 4;

    private static final class Waiting {
        final Login login;
        final double since;
        double toldAt = Double.NEGATIVE_INFINITY;

        Waiting(Login login, double since) {
            this.login = login;
            this.since = since;
        }
    }

    private final NetworkSettings settings;
    private final NetworkClock clock;
    private final Outcome outcome;
    private final Deque<Waiting> waiting = new ArrayDeque<>();

    DeferredLogins(NetworkSettings settings, NetworkClock clock, Outcome outcome) {
        this.settings = settings;
        this.clock = clock;
        this.outcome = outcome;
    }

    /** Past the limit, the oldest of the address with the most goes, so that one address's logins keep nobody out. */
    void add(Login login) {
        waiting.add(new Waiting(login, clock.listened()));
        if (waiting.size() > settings.maxConnections()) {
            AddressGroups<Waiting> groups = new AddressGroups<>();
            waiting.forEach(each -> groups.add(each.login.applicant.source(), each));
            Waiting oldest = groups.oldestOfBusiest();
            waiting.remove(oldest);
            outcome.abandoned(oldest.login, new Disconnect(Disconnect.Reason.FULL, "too many are logging in"));
        }
    }

    void poll() {
        int decisions = 0;
        // Each is taken from the front and, if it has to go on waiting, put at the back: the order stays.
        for (int left = waiting.size(); left > 0; left--) {
            Waiting next = waiting.remove();
            Disconnect cause = whyOver(next);
            if (cause != null) {
                outcome.abandoned(next.login, cause);
            } else if (next.login.isDecided() && decisions++ < DECISIONS_PER_TICK) {
                outcome.decided(next.login);
            } else {
                keepAlive(next);
                waiting.add(next);
            }
        }
    }

    boolean anyDecided() {
        return waiting.stream().anyMatch(each -> each.login.isDecided());
    }

    void close(Disconnect cause) {
        waiting.forEach(each -> Greeting.turnAway(each.login.applicant.connection(), cause));
        waiting.clear();
    }

    private @Nullable Disconnect whyOver(Waiting entry) {
        Transport.Connection connection = entry.login.applicant.connection();
        if (connection.receive() != null) {
            // A client has no credit yet, so all that it may send is its goodbye.
            return new Disconnect(Disconnect.Reason.LEFT, "it left during its login");
        } else if (!entry.login.isDecided() && clock.listened() - entry.since > settings.loginSeconds()) {
            return new Disconnect(
                    Disconnect.Reason.REFUSED,
                    "the host did not decide about the login in " + settings.loginSeconds() + " s");
        }
        return connection.ended();
    }

    private void keepAlive(Waiting entry) {
        float idleSeconds =
                Math.min(settings.idleSeconds(), entry.login.applicant.hello().idleSeconds());
        if (clock.now() - entry.toldAt >= NetworkClock.keepAliveSeconds(idleSeconds)) {
            entry.toldAt = clock.now();
            entry.login.applicant.connection().send(new byte[] {Protocol.WAIT}, 0, 1);
        }
    }
}
