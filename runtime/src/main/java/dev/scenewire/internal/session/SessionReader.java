package dev.scenewire.internal.session;

import dev.scenewire.internal.connection.Handshake;
import dev.scenewire.internal.connection.HostConnection;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Disconnect;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;

/** On a client, reads the host's records about the session and its players. */
public final class SessionReader {
    /** Hears of the players. The roster has changed already, except for who is away. */
    public interface Listener {
        void joined(PlayerState player);

        void left(PlayerState player, Disconnect cause);

        void setAway(PlayerState player, boolean away);
    }

    private final Roster roster;
    private final SizeLimits limits;
    private final Reconnector reconnector;
    private final Supplier<HostConnection> host;
    private final Listener listener;

    /** While a second snapshot is read, the players from before that it has yet to name. */
    private final Set<PlayerState> unconfirmed = new LinkedHashSet<>();

    private long ownId = PlayerState.NO_ID;

    SessionReader(
            Roster roster,
            SizeLimits limits,
            Reconnector reconnector,
            Supplier<HostConnection> host,
            Listener listener) {
        this.roster = roster;
        this.limits = limits;
        this.reconnector = reconnector;
        this.host = host;
        this.listener = listener;
    }

    /** Reads the start of a snapshot, and returns whether this client has had one before. */
    public boolean readWelcome(Input in) {
        if (in.readByte() != Protocol.WELCOME) {
            throw Violation.malformed("the first message is not a Scenewire host's welcome");
        }
        long formerId = ownId;
        ownId = in.readId();
        if (roster.local().isSpectator() && ownId != PlayerState.SPECTATOR_ID) {
            throw Violation.malformed("a keyframe is for player " + ownId + ", and not for a spectator");
        }
        limits.read(in);
        host.get().readTimeouts(in);
        PlayerState hostPlayer = new PlayerState(Handshake.readName(in), false);
        boolean plays = in.readBoolean();
        if (formerId == PlayerState.NO_ID) {
            roster.add(hostPlayer, PlayerState.HOST_ID, plays);
            if (plays) {
                listener.joined(hostPlayer);
            }
            return false;
        } else if (formerId != ownId) {
            throw Violation.malformed("the host took this client for player " + ownId + ", and it is " + formerId);
        }
        for (PlayerState player : roster.playing()) {
            if (!player.isHost()) {
                unconfirmed.add(player);
                listener.setAway(player, false);
            }
        }
        return true;
    }

    /** Reads a record that is about no object. */
    public void read(int kind, Input in) {
        switch (kind) {
            case Protocol.JOINED -> readJoined(in);
            case Protocol.LEFT -> readLeft(in);
            case Protocol.AWAY -> listener.setAway(readPlayer(in), in.readBoolean());
            case Protocol.TIME -> host.get().connection.readTime(in);
            case Protocol.CLOCK -> host.get().readClock(in);
            case Protocol.TOKEN -> reconnector.readToken(in);
            default -> throw Violation.malformed("a record of kind " + kind + " is out of place");
        }
    }

    /** Call this before the game hears of what has been read. Players whom a snapshot left out have gone. */
    public void finish() {
        if (roster.local().id() == PlayerState.NO_ID) {
            throw Violation.malformed("the host never said that this client joined");
        } else if (unconfirmed.isEmpty()) {
            return;
        } else if (unconfirmed.contains(roster.local())) {
            throw Violation.malformed("the host never said that this client is back");
        }
        unconfirmed.forEach(player -> remove(player, new Disconnect(Disconnect.Reason.LEFT, "")));
        unconfirmed.clear();
    }

    private PlayerState readPlayer(Input in) {
        return Violation.requirePresent(roster.find(in.readId()), "player");
    }

    private void readJoined(Input in) {
        long id = in.readId();
        String name = Handshake.readName(in);
        if (unconfirmed.remove(roster.known(id))) {
            return;
        }
        PlayerState player = id == ownId ? roster.local() : new PlayerState(name, false);
        player.rename(name);
        roster.add(player, id, true);
        listener.joined(player);
    }

    private void readLeft(Input in) {
        PlayerState player = readPlayer(in);
        if (player.isHost() || player.isLocal()) {
            throw Violation.malformed("the host said that " + player + " left");
        }
        remove(player, new Disconnect(Handshake.readReason(in), ""));
    }

    private void remove(PlayerState player, Disconnect cause) {
        roster.leave(player);
        roster.forget(player);
        listener.left(player, cause);
    }
}
