package dev.scenewire.internal.session;

import dev.scenewire.internal.connection.Handshake;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.NetworkSettings;

/** Writes the host's records about the session and its players. {@link SessionReader} reads them. */
public final class SessionRecords {
    private SessionRecords() {}

    public static void joined(Output out, PlayerState player) {
        out.writeVarint(Protocol.JOINED);
        out.writeVarint(player.id());
        out.writeString(player.nameAsGiven());
    }

    public static void presence(Output out, PlayerState player) {
        out.writeVarint(Protocol.AWAY);
        out.writeVarint(player.id());
        out.writeBoolean(player.isAway());
    }

    /** The cause's text may be private, so other players hear only its reason. */
    public static void left(Output out, PlayerState player, Disconnect cause) {
        out.writeVarint(Protocol.LEFT);
        out.writeVarint(player.id());
        Handshake.writeReason(out, cause.reason());
    }

    /** The start of a keyframe. The host of a replay may have paused for any time, and that is no timeout. */
    public static void welcomeSpectator(Output out, Roster roster, NetworkSettings settings, SizeLimits limits) {
        welcome(out, PlayerState.SPECTATOR_ID, Float.MAX_VALUE, roster, settings, limits);
    }

    /** The start of what a client joins with: the limits and the players. */
    static void welcome(Output out, PlayerState joiner, Roster roster, NetworkSettings settings, SizeLimits limits) {
        welcome(out, joiner.id(), settings.maxPauseSeconds(), roster, settings, limits);
    }

    private static void welcome(
            Output out, int id, float maxPauseSeconds, Roster roster, NetworkSettings settings, SizeLimits limits) {
        out.writeVarint(Protocol.WELCOME);
        out.writeVarint(id);
        limits.write(out);
        out.writeFloat(settings.idleSeconds());
        out.writeFloat(maxPauseSeconds);
        out.writeString(roster.local().nameAsGiven());
        out.writeBoolean(settings.playingHost());
        for (PlayerState player : roster.known()) {
            if (!player.isHost()) {
                joined(out, player);
            }
            if (player.isAway()) {
                presence(out, player);
            }
        }
    }

    public static void clock(Output out, NetworkClock clock) {
        out.writeVarint(Protocol.CLOCK);
        out.writeVarint(clock.tickRate());
        out.writeVarint(clock.timestamp());
    }

    static void token(Output out, String token, float seconds) {
        out.writeVarint(Protocol.TOKEN);
        out.writeString(token);
        out.writeFloat(seconds);
    }
}
