package dev.scenewire.internal.session;

import dev.scenewire.SceneLoadException;
import dev.scenewire.internal.connection.Fingerprint;
import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.connection.TrafficTotals;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.time.HostClock;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.time.PeerClock;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Transport;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A client's place in a session: it connects, reconnects after a break, and follows the host's clock. It knows no scene. */
public final class ClientSession implements HostClock {
    /** What the session needs of the game that has joined it. */
    public interface Listener extends HostConnection.RecordReader {
        /** That of the scene which the world is in. */
        Fingerprint fingerprint();

        /** A new connection has started. What was left to send on the one before is gone. */
        void connecting();

        /** The connection has broken, and the session will try to resume. */
        void suspended();

        void failed(String action, Throwable failure);
    }

    private final Transport transport;
    private final NetworkSettings settings;
    private final NetworkClock clock;
    private final SizeLimits limits;
    private final WorldLog log;
    private final Roster roster;
    private final Listener listener;
    private final Reconnector reconnector;
    private final TrafficTotals totals = new TrafficTotals();

    private @Nullable HostConnection host;
    private @Nullable Disconnect ended;
    private @Nullable Disconnect givenUp;

    /** How far this world's clock is ahead of the host's timestamps. Between two connections, the last estimate holds. */
    private double lead;

    private boolean hasLead;
    private double hostTime;

    public ClientSession(
            Transport transport,
            NetworkSettings settings,
            NetworkClock clock,
            SizeLimits limits,
            WorldLog log,
            Roster roster,
            Listener listener) {
        this.transport = transport;
        this.settings = settings;
        this.clock = clock;
        this.limits = limits;
        this.log = log;
        this.roster = roster;
        this.listener = listener;
        reconnector = new Reconnector(settings.resumeToken());
    }

    public SessionReader newReader(SessionReader.Listener players) {
        return new SessionReader(roster, limits, reconnector, this::host, players);
    }

    public void connect() {
        boolean hasSecret =
                !settings.credentials().isEmpty() || !settings.resumeToken().isEmpty();
        if (hasSecret && !settings.plaintextCredentials() && !transport.isConfidential()) {
            open().close();
            end(new Disconnect(
                    Disconnect.Reason.UNTRUSTED,
                    "the credentials were not sent, because others could read this connection. Join by quic:// or"
                            + " wss://, or allow it with withPlaintextCredentials(true) on a network that you trust"));
        } else {
            dial();
        }
    }

    /** The present connection, which may be closed. */
    public HostConnection host() {
        return Objects.requireNonNull(host, "no scene is loaded");
    }

    /** Whether {@link #connect} has been called. */
    public boolean isOpen() {
        return host != null;
    }

    /** Why the session has ended, or null while it has not. */
    public @Nullable Disconnect ended() {
        return ended;
    }

    /** Whether the session goes on, and is not waiting to resume. */
    public boolean isLive() {
        return ended == null && !roster.local().isAway();
    }

    public String resumeToken() {
        return reconnector.token();
    }

    /** Reconnects if that is due, and reads what has arrived. */
    public void receive() {
        reconnector.closeRetired(clock.listened());
        if (ended == null && host().isClosed() && reconnector.isDue(clock.listened())) {
            updateLead();
            reconnector.retire(host().endpoint, clock.listened());
            dial();
        }
        if (givenUp == null && !host().isClosed()) {
            read();
        }
        if (givenUp != null) {
            end(givenUp);
        }
        roster.setOwnRoundTrip(roundTrip());
    }

    /** Ends the session in the next {@link #receive}, for a cause that no resume can mend. */
    public void giveUp(Disconnect cause) {
        givenUp = givenUp == null ? cause : givenUp;
    }

    /** Starts a new connection at once, whose first batch is a snapshot again. The game hears of no absence. */
    public void redial() {
        host().close();
        dial();
    }

    /** Hears that a snapshot has had its effect. */
    public void snapshotApplied() {
        reconnector.succeeded();
        if (!reconnector.token().isEmpty()) {
            host().sender.acknowledgeSoon();
        }
    }

    /** Says goodbye and frees the transport. */
    public void close() {
        end(new Disconnect(Disconnect.Reason.LEFT, ""));
        reconnector.closeRetired(Double.POSITIVE_INFINITY);
        host().endpoint.close();
    }

    /** The host's time now. It never runs backwards, and runs on between two connections so that a countdown does not freeze. */
    public double hostTime() {
        updateLead();
        if (hasLead) {
            hostTime = Math.max(hostTime, newestHostTime() + roundTrip() / 2);
        }
        return hostTime;
    }

    @Override
    public double newestHostTime() {
        updateLead();
        return clock.now() - lead;
    }

    @Override
    public double roundTrip() {
        return host().connection.roundTrip();
    }

    public NetworkStats toStats(boolean connected) {
        int away = (int) roster.playing().stream().filter(PlayerState::isAway).count();
        NetworkStats.Line line =
                host().connection.toStats(PlayerState.HOST_ID, host().sender.queuedBytes(), 0);
        return totals.toStats(connected ? List.of(line) : List.of(), away);
    }

    private void updateLead() {
        PeerClock peerClock = host().connection.peerClock;
        if (peerClock.isSet()) {
            lead = peerClock.lead();
            hasLead = true;
        }
    }

    private HostConnection open() {
        HostConnection next = new HostConnection(transport, listener.fingerprint(), settings, clock, limits, totals);
        if (host != null) {
            next.inheritTimeouts(host);
        }
        host = next;
        return next;
    }

    private void dial() {
        open().sendHello(reconnector.nextDestination(settings.world(), clock.listened()));
        listener.connecting();
    }

    private void read() {
        try {
            Disconnect cause = host().receive(listener);
            if (cause != null) {
                end(cause);
            }
        } catch (Violation violation) {
            end(violation.toDisconnect());
        } catch (SceneLoadException failure) {
            listener.failed("Loading what the host sent", failure);
            end(new Disconnect(Disconnect.Reason.LEFT, "loading failed: " + failure.getMessage()));
        }
    }

    /** Ends the connection and, unless it can be resumed, the session. A goodbye would give up this player's place. */
    private void end(Disconnect cause) {
        if (ended != null) {
            return;
        }
        ended = reconnector.verdict(cause, clock.listened());
        if (!host().isClosed()) {
            totals.drop(cause);
            if (ended != null) {
                host().sendBye(cause);
            }
            host().close();
        }
        if (ended != null) {
            roster.local().disconnect();
        } else if (!roster.local().isAway()) {
            log.warn("Lost " + host().endpoint.address() + " as " + cause.reason() + ", and will try to resume");
            listener.suspended();
        }
    }
}
