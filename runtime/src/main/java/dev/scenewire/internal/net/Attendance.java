package dev.scenewire.internal.net;

import dev.scenewire.internal.address.AddressShares;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.security.SecureRandom;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The comings and goings of a host's players: they join, drop out, come back and leave. */
final class Attendance {
    private record Absence(Disconnect cause, double until) {}

    private final HostSession host;
    private final Viewers viewers;
    private final Map<Seat, Absence> absences = new LinkedHashMap<>();
    private @Nullable SecureRandom random;

    Attendance(HostSession host) {
        this.host = host;
        viewers = host.viewers;
    }

    /** Whether a connection that ended so was broken, and not ended on purpose. */
    static boolean mayResume(Disconnect cause) {
        return switch (cause.reason()) {
            case CONNECTION_LOST, TIMED_OUT, NOT_READING -> true;
            default -> false;
        };
    }

    int awayCount() {
        return absences.size();
    }

    /** How many places are taken. */
    int count() {
        return viewers.guests.size() + absences.size();
    }

    /** How many of them are taken from one address. */
    long countFrom(String source) {
        return host.roster.playing().stream()
                .filter(seat -> !seat.isHost() && seat.source.equals(source))
                .count();
    }

    /** The joiner's snapshot has nothing that is guarded: no rule is asked about a player before the game knows them. */
    void admit(Seat seat, Transport.Connection connection, Handshake.Hello hello) {
        host.watch.checkAll();
        host.roster.add(seat, host.roster.nextId(), true);
        seat.sendBudget = seat.sendBudget < 0 ? host.settings.sendBudget() : seat.sendBudget;
        host.outbox.joined(seat);
        Guest guest = connect(seat, connection, hello);
        host.interests.admit(guest);
        welcome(guest);
        host.interests.doubt(guest);
        host.hooks.all("onPlayerJoined", listener -> listener.onPlayerJoined(seat));
    }

    /** Returns why the client is refused, or null if it is back. */
    @Nullable
    Disconnect resume(Transport.Connection connection, Handshake.Hello hello) {
        Destination destination = hello.destination();
        Seat seat = host.roster.known(ResumeToken.playerOf(destination.token()));
        boolean genuine = seat != null && seat.connected && seat.token.redeem(destination);
        if (seat != null && genuine && !seat.token.mayResumeAt(host.now)) {
            return new Disconnect(Disconnect.Reason.FULL, "the player has resumed too often; try again in a second");
        } else if (seat == null || !genuine || !takeOver(seat)) {
            return new Disconnect(
                    Disconnect.Reason.BAD_TOKEN,
                    "the token is wrong, has expired or has been used; join as a new player");
        }
        absences.remove(seat);
        seat.away = false;
        seat.eye.returning = seat.eye.located;
        seat.address = connection.remoteAddress();
        seat.owned.forEach(object -> object.forEachReplica(Replica::changeWriter));
        host.watch.checkAll();
        host.outbox.presenceChanged(seat);
        Guest guest = connect(seat, connection, hello);
        host.interests.doubt(guest);
        welcome(guest);
        announcePresence(seat);
        return null;
    }

    /** Hears that a client's connection has ended. */
    void ended(Guest guest, Disconnect cause) {
        disconnect(guest, cause);
        if (guest.hasToken && mayResume(cause)) {
            suspend(guest.seat, cause);
        } else {
            depart(guest.seat, cause);
        }
    }

    /** Gives up on a player who is away, from the next tick. */
    void evict(Seat seat, Disconnect cause) {
        absences.replace(seat, new Absence(cause, Double.NEGATIVE_INFINITY));
    }

    void expire() {
        if (absences.isEmpty()) {
            return;
        }
        for (Seat seat : List.copyOf(absences.keySet())) {
            if (!isAwaited(seat)) {
                depart(seat, Objects.requireNonNull(absences.remove(seat)).cause);
            }
        }
    }

    boolean anyOverdue() {
        return !absences.keySet().stream().allMatch(this::isAwaited);
    }

    /** A client often knows that its line is dead before the host does. */
    private boolean takeOver(Seat seat) {
        Guest former = seat.guest;
        Disconnect cause = former == null ? null : former.ended();
        if (former != null && (cause == null || mayResume(cause))) {
            former.drop(new Disconnect(Disconnect.Reason.KICKED, "the player has resumed on another connection"));
            ended(former, new Disconnect(Disconnect.Reason.CONNECTION_LOST, "it resumed on another connection"));
        }
        return isAwaited(seat);
    }

    private boolean isAwaited(Seat seat) {
        Absence absence = absences.get(seat);
        return absence != null && host.listened <= absence.until;
    }

    private Guest connect(Seat seat, Transport.Connection connection, Handshake.Hello hello) {
        Guest guest = new Guest(seat, connection, host, hello.idleSeconds());
        seat.source = AddressShares.sourceOf(seat.address);
        seat.guest = guest;
        viewers.reserve(guest);
        return guest;
    }

    private void welcome(Guest guest) {
        guest.line.datagrams.open();
        host.outbox.welcome(guest);
        Records.clock(guest.batch.records(), host);
        if (host.settings.resumeSeconds() > 0) {
            random = random == null ? new SecureRandom() : random;
            Seat seat = guest.seat;
            Records.token(guest.batch.records(), seat.token.offer(seat.id, random), host.settings.resumeSeconds());
            guest.hasToken = true;
        }
    }

    private void disconnect(Guest guest, Disconnect cause) {
        Seat seat = guest.seat;
        if (cause.reason() != Disconnect.Reason.KICKED
                && !(cause.reason() == Disconnect.Reason.LEFT && cause.detail().isEmpty())) {
            host.log()
                    .warnSparingly(
                            List.of("dropped", cause.reason()),
                            "Dropped " + seat + " at " + seat.address() + ": " + cause);
        }
        host.tally.drop(cause);
        host.interests.forget(guest);
        viewers.remove(guest);
        seat.guest = null;
    }

    private void suspend(Seat seat, Disconnect cause) {
        seat.away = true;
        absences.put(seat, new Absence(cause, host.listened + host.settings.resumeSeconds()));
        host.outbox.presenceChanged(seat);
        announcePresence(seat);
    }

    private void depart(Seat seat, Disconnect cause) {
        host.roster.leave(seat);
        host.interests.grid.remove(seat.eye);
        host.hooks.all("onPlayerLeft", listener -> listener.onPlayerLeft(seat, cause));
        host.ownership.leftBehindBy(seat);
        host.outbox.departed(seat, cause);
        host.staleReferences.departed(seat);
    }

    private void announcePresence(Seat seat) {
        host.hooks.all("onPresenceChanged", listener -> listener.onPresenceChanged(seat));
    }
}
