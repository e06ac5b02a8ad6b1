package dev.scenewire.internal.net;

import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import java.util.List;

/** Writes the host's records for players and objects. */
final class Records {
    private Records() {}

    /** The start of what a client joins with: the limits and the players. */
    static void welcome(Output out, Seat joiner, HostSession host) {
        out.writeVarint(Protocol.WELCOME);
        out.writeVarint(joiner.id);
        out.writeVarint(host.maxMessageBytes);
        out.writeVarint(host.maxCollectionSize);
        out.writeFloat(host.settings.idleSeconds());
        out.writeFloat(host.settings.maxPauseSeconds());
        out.writeString(host.local.nameAsGiven());
        out.writeBoolean(host.settings.playingHost());
        for (Seat seat : host.roster.playing()) {
            if (!seat.isHost()) {
                joined(out, seat);
            }
            if (seat.away) {
                presence(out, seat);
            }
        }
    }

    static void clock(Output out, HostSession host) {
        out.writeVarint(Protocol.CLOCK);
        out.writeVarint(host.settings.tickRate());
        out.writeVarint(host.stamp());
    }

    static void token(Output out, String token, float seconds) {
        out.writeVarint(Protocol.TOKEN);
        out.writeString(token);
        out.writeFloat(seconds);
    }

    static void joined(Output out, Seat seat) {
        out.writeVarint(Protocol.JOINED);
        out.writeVarint(seat.id);
        out.writeString(seat.nameAsGiven());
    }

    static void presence(Output out, Seat seat) {
        out.writeVarint(Protocol.AWAY);
        out.writeVarint(seat.id);
        out.writeBoolean(seat.away);
    }

    /** The cause's words may be private, so other players hear only its kind. */
    static void left(Output out, Seat seat, Disconnect cause) {
        out.writeVarint(Protocol.LEFT);
        out.writeVarint(seat.id);
        Handshake.writeReason(out, cause.reason());
    }

    static void spawn(Output out, Tree tree) {

        out.writeVarint(Protocol.SPAWN);
        out.writeString(tree.prefab);
        out.writeVarint(tree.parentId());
        out.writeVarint(tree.firstObject);
        out.writeVarint(tree.firstReplica);
        absentees(out, tree);
    }

    static void spawns(Output out, List<Tree> trees) {
        if (trees.size() > 1) {
            SpawnList.write(out, trees);
            trees.forEach(tree -> absentees(out, tree));
        } else {
            trees.forEach(tree -> spawn(out, tree));
        }
    }

    static void owner(Output out, Shareable object, Roster roster) {
        about(out, Protocol.OWNER, object);
        out.writeVarint(roster.codeOf(object.owner));
    }

    static void about(Output out, int record, Shareable object) {
        out.writeVarint(record);
        out.writeVarint(object.id);
    }

    static void absentees(Output out, Tree tree) {
        for (int i = 0; i < tree.objects.length; i++) {
            if (tree.objects[i] == null) {
                out.writeVarint(Protocol.ABSENT);
                out.writeVarint(tree.firstObject + i);
            }
        }
    }
}
