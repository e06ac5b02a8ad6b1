package dev.scenewire.internal.session;

import dev.scenewire.internal.connection.ClientConnection;
import dev.scenewire.internal.connection.Destination;
import dev.scenewire.internal.connection.Fingerprint;
import dev.scenewire.internal.connection.Handshake;
import dev.scenewire.internal.connection.TrafficTotals;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.platform.RandomBytes;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.JoinRequest;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.NetworkStats;
import dev.scenewire.net.Transport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The comings and goings of a host's players: they join, drop out, come back and leave. It knows nothing of the scene. */
public final class HostSession {
    /** What the session needs of the game that it hosts. The methods are in the order of a player's life. */
    public interface Listener {
        /** Asks the game about a newcomer, with a request for each who decides, and returns whether it could be asked. */
        boolean checkJoin(Supplier<JoinRequest> requests);

        void refused(PlayerState player);

        /** The game's last chance to run before a player is added, or comes back. */
        void beforeArrival();

        /** Tells the other clients of the player, and brings the state up to date for a snapshot. */
        void connected(PlayerState player, ClientConnection client, Arrival arrival);

        /** Writes all that the player sees, who hears of every change from then on. */
        void writeSnapshot(PlayerState player, Arrival arrival);

        void arrived(PlayerState player, boolean resumed);

        /** Reads what the player has sent. */
        void receive(PlayerState player);

        /** Sends all that the player is still owed, as their connection is about to end. */
        void sendRest(PlayerState player);

        void disconnected(PlayerState player);

        /** The player's place is kept for them to resume. */
        void suspended(PlayerState player);

        void departed(PlayerState player, Disconnect cause);
    }

    /** A client's place in the session, which outlives its connections. */
    private static final class PlayerSlot {
        final PlayerState player;
        final ResumeToken token = new ResumeToken();

        /** What the address has in common with others that count as one for the limit on each address. */
        String source = "";

        @Nullable
        ClientConnection client;

        /** Whether this connection has been given a token, and may use it. */
        boolean mayResume;

        boolean tokenConfirmed;

        /** Tells the worlds apart that have had this place. */
        long world;

        PlayerSlot(PlayerState player) {
            this.player = player;
        }
    }

    private record Absence(Disconnect cause, double until) {}

    private final NetworkSettings settings;
    private final NetworkClock clock;
    private final SizeLimits limits;
    private final WorldLog log;
    private final Roster roster;
    private final Listener listener;
    private final DeferredLogins logins;
    private final TrafficTotals totals = new TrafficTotals();
    private final Map<PlayerState, PlayerSlot> slots = new HashMap<>();

    /** In the order that they were admitted. */
    private final List<PlayerSlot> connected = new ArrayList<>();

    private final Map<PlayerSlot, Absence> absences = new LinkedHashMap<>();
    private @Nullable PendingConnections pending;
    private @Nullable RandomBytes random;
    private String address = "";

    public HostSession(
            NetworkSettings settings,
            NetworkClock clock,
            SizeLimits limits,
            WorldLog log,
            Roster roster,
            Listener listener) {
        this.settings = settings;
        this.clock = clock;
        this.limits = limits;
        this.log = log;
        this.roster = roster;
        this.listener = listener;
        logins = new DeferredLogins(settings, clock, new LoginOutcome());
    }

    /** Whether a connection that ended so was broken, and not ended on purpose. */
    static boolean isBreak(Disconnect cause) {
        return switch (cause.reason()) {
            case CONNECTION_LOST, TIMED_OUT, NOT_READING -> true;
            default -> false;
        };
    }

    /** {@code scene} gives what a newcomer has to have in common with the host as it is then. */
    public void listen(Transport transport, Supplier<Fingerprint> scene) {
        pending = new PendingConnections(transport, scene, settings, clock, log, totals, this::answer);
        address = pending.address();
    }

    public boolean isListening() {
        return pending != null;
    }

    public String address() {
        return address;
    }

    /** Admits newcomers, has each client's messages read, and deals with the connections that have ended. */
    public void receive() {
        if (pending != null) {
            pending.poll();
            logins.poll();
        }
        expireAbsences();
        for (int i = 0; i < connected.size(); i++) {
            PlayerSlot slot = connected.get(i);
            ClientConnection client = Objects.requireNonNull(slot.client);
            listener.receive(slot.player);
            slot.player.setRoundTrip(client.connection.roundTrip());
            if (slot.mayResume && !slot.tokenConfirmed && client.hasReadSnapshot()) {
                slot.tokenConfirmed = true;
                slot.token.confirm();
            }
            Disconnect cause = client.ended();
            if (cause != null) {
                i--;
                ended(slot, cause);
            }
        }
    }

    /** Ends a client's connection or, if the player is away, gives up on them from the next tick. */
    public void kick(PlayerState player, Disconnect cause) {
        PlayerSlot slot = slots.get(player);
        if (slot != null && slot.client != null) {
            // The connection may have broken already, and that must not let the player back in.
            slot.mayResume = false;
            dismiss(slot, cause);
        } else if (slot != null) {
            absences.replace(slot, new Absence(cause, Double.NEGATIVE_INFINITY));
        }
    }

    /** Sends each client the rest, says goodbye and frees the transport. */
    public void close() {
        Disconnect cause = new Disconnect(Disconnect.Reason.HOST_CLOSED, "");
        if (pending != null) {
            for (PlayerSlot slot : connected) {
                totals.drop(dismiss(slot, cause));
            }
            logins.close(cause);
            pending.close(cause);
            pending = null;
        }
    }

    public boolean anyOverdue() {
        return !absences.keySet().stream().allMatch(this::isAwaited) || logins.anyDecided();
    }

    public NetworkStats toStats(List<NetworkStats.Line> lines) {
        return totals.toStats(lines, absences.size());
    }

    /** Returns why a client with the right build is refused, or null if it is in or has to wait. */
    private @Nullable Disconnect answer(Applicant applicant) {
        if (applicant.hello().destination().resumes()) {
            return resume(applicant);
        }
        Disconnect full = whyFull(applicant.source());
        if (full != null) {
            return full;
        }
        Login login = new Login(applicant);
        if (!listener.checkJoin(login::newRequest)) {
            login.refuse("the host could not check the request");
        }
        if (login.isDecided()) {
            return admit(login);
        }
        logins.add(login);
        return null;
    }

    private @Nullable Disconnect whyFull(String source) {
        if (slots.size() >= settings.maxConnections()) {
            return new Disconnect(Disconnect.Reason.FULL, "the host has its " + settings.maxConnections() + " clients");
        } else if (slots.values().stream()
                        .filter(slot -> slot.source.equals(source))
                        .count()
                >= settings.maxConnectionsPerAddress()) {
            return new Disconnect(
                    Disconnect.Reason.FULL,
                    "the host has " + settings.maxConnectionsPerAddress()
                            + " clients from this address, which is its maxConnectionsPerAddress");
        }
        return null;
    }

    /** For a login that is decided. Others may have taken the last places while it was not. */
    private @Nullable Disconnect admit(Login login) {
        PlayerState player = login.player;
        String reason = login.refusal();
        Disconnect refusal =
                reason == null ? whyFull(login.applicant.source()) : new Disconnect(Disconnect.Reason.REFUSED, reason);
        if (refusal != null) {
            listener.refused(player);
            return refusal;
        }
        listener.beforeArrival();
        roster.add(player, roster.nextId(), true);
        if (player.sendBudget() < 0) {
            player.setSendBudget(settings.sendBudget());
        }
        PlayerSlot slot = new PlayerSlot(player);
        slots.put(player, slot);
        welcome(slot, login.applicant, false);
        return null;
    }

    private @Nullable Disconnect resume(Applicant applicant) {
        Destination destination = applicant.hello().destination();
        PlayerSlot slot = slots.get(roster.known(ResumeToken.playerOf(destination.token())));
        boolean genuine = slot != null && slot.token.redeem(destination);
        if (slot != null && genuine && !slot.token.mayResumeAt(clock.now())) {
            return new Disconnect(Disconnect.Reason.FULL, "the player has resumed too often; try again in a second");
        } else if (slot == null || !genuine || !takeOver(slot)) {
            return new Disconnect(
                    Disconnect.Reason.BAD_TOKEN,
                    "the token is wrong, has expired or has been used; join as a new player");
        }
        absences.remove(slot);
        slot.player.setAway(false);
        slot.player.setAddress(applicant.connection().remoteAddress());
        listener.beforeArrival();
        welcome(slot, applicant, true);
        return null;
    }

    /** A client often knows that its connection is dead before the host does. */
    private boolean takeOver(PlayerSlot slot) {
        ClientConnection former = slot.client;
        Disconnect cause = former == null ? null : former.ended();
        if (former != null && (cause == null || isBreak(cause))) {
            former.drop(new Disconnect(Disconnect.Reason.KICKED, "the player has resumed on another connection"));
            ended(slot, new Disconnect(Disconnect.Reason.CONNECTION_LOST, "it resumed on another connection"));
        }
        return isAwaited(slot);
    }

    private void welcome(PlayerSlot slot, Applicant applicant, boolean resumed) {
        Handshake.Hello hello = applicant.hello();
        long world = hello.destination().attempt() >> ResumeToken.COUNT_BITS;
        Arrival arrival = new Arrival(resumed, resumed && world == slot.world, applicant.scene());
        ClientConnection client =
                new ClientConnection(applicant.connection(), hello.idleSeconds(), settings, clock, limits, totals);
        PlayerState player = slot.player;
        slot.source = applicant.source();
        slot.world = world;
        slot.client = client;
        slot.mayResume = settings.resumeSeconds() > 0;
        slot.tokenConfirmed = false;
        connected.add(slot);
        listener.connected(player, client, arrival);
        SessionRecords.welcome(client.outgoing.records(), player, roster, settings, limits);
        listener.writeSnapshot(player, arrival);
        SessionRecords.clock(client.outgoing.records(), clock);
        if (slot.mayResume) {
            random = random == null ? Platform.secureRandom() : random;
            SessionRecords.token(
                    client.outgoing.records(), slot.token.offer(player.id(), random), settings.resumeSeconds());
        }
        listener.arrived(player, resumed);
    }

    /** Returns why the connection has ended, which may be for an earlier cause. */
    private Disconnect dismiss(PlayerSlot slot, Disconnect cause) {
        ClientConnection client = Objects.requireNonNull(slot.client);
        listener.sendRest(slot.player);
        client.drop(cause);
        return Objects.requireNonNull(client.ended());
    }

    private void ended(PlayerSlot slot, Disconnect cause) {
        PlayerState player = slot.player;
        boolean onPurpose = cause.reason() == Disconnect.Reason.KICKED
                || (cause.reason() == Disconnect.Reason.LEFT && cause.detail().isEmpty());
        if (!onPurpose) {
            log.warnSparingly(
                    List.of("dropped", cause.reason()), "Dropped " + player + " at " + player.address() + ": " + cause);
        }
        totals.drop(cause);
        connected.remove(slot);
        slot.client = null;
        listener.disconnected(player);
        if (slot.mayResume && isBreak(cause)) {
            player.setAway(true);
            absences.put(slot, new Absence(cause, clock.listened() + settings.resumeSeconds()));
            listener.suspended(player);
        } else {
            depart(slot, cause);
        }
    }

    private void expireAbsences() {
        if (absences.isEmpty()) {
            return;
        }
        for (PlayerSlot slot : List.copyOf(absences.keySet())) {
            if (!isAwaited(slot)) {
                depart(slot, Objects.requireNonNull(absences.remove(slot)).cause);
            }
        }
    }

    private boolean isAwaited(PlayerSlot slot) {
        Absence absence = absences.get(slot);
        return absence != null && clock.listened() <= absence.until;
    }

    private void depart(PlayerSlot slot, Disconnect cause) {
        slots.remove(slot.player);
        roster.leave(slot.player);
        listener.departed(slot.player, cause);
    }

    private final class LoginOutcome implements DeferredLogins.Outcome {
        @Override
        public void decided(Login login) {
            Disconnect refusal = admit(login);
            if (refusal != null) {
                Objects.requireNonNull(pending).refuse(login.applicant.connection(), refusal);
            }
        }

        @Override
        public void abandoned(Login login, Disconnect cause) {
            listener.refused(login.player);
            Objects.requireNonNull(pending).refuse(login.applicant.connection(), cause);
        }
    }
}
