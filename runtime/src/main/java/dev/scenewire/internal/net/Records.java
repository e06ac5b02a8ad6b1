package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.net.Disconnect;
import java.util.Objects;

/** Writes the host's records for players and objects, and from them the state that a client joins with. */
final class Records {
    private Records() {}

    static void welcome(Output out, Seat joiner, HostSession host) {
        out.writeVarint(Protocol.WELCOME);
        out.writeVarint(joiner.id);
        out.writeVarint(host.maxMessageBytes);
        out.writeVarint(host.maxCollectionSize);
        out.writeFloat(host.settings.idleSeconds());
        out.writeString(host.local.nameAsGiven());
        out.writeBoolean(host.settings.playingHost());
    }

    /** Everything but what is for owners only, as a joiner owns nothing. No change may be waiting to be sent. */
    static void snapshot(Output out, HostSession host, StateWriter states) {
        host.roster.playing().stream().filter(seat -> !seat.isHost()).forEach(seat -> joined(out, seat));
        Directory directory = host.directory;
        absentees(out, directory.scene());
        directory.spawned().forEach(tree -> spawn(out, tree));
        directory.forEachObject(object -> {
            if (object.owner != null) {
                owner(out, object, host.roster);
            }
        });
        directory.forEachObject(object -> object.forEachReplica(
                replica -> states.add(out, replica, replica.page.all & ~replica.page.ownerOnly, true)));
        states.end(out);
        host.memory.writeAll(out);
    }

    static void joined(Output out, Seat seat) {
        out.writeVarint(Protocol.JOINED);
        out.writeVarint(seat.id);
        out.writeString(seat.nameAsGiven());
    }

    /** The cause's words may be private, so other players hear only its kind. */
    static void left(Output out, Seat seat, Disconnect cause) {
        out.writeVarint(Protocol.LEFT);
        out.writeVarint(seat.id);
        Handshake.writeReason(out, cause.reason());
    }

    static void spawn(Output out, Tree tree) {
        SceneObject parent = Objects.requireNonNull(tree.objects[0]).parent();
        out.writeVarint(Protocol.SPAWN);
        out.writeString(tree.prefab);
        out.writeVarint(parent == null ? 0 : Shareable.of(parent).id);
        out.writeVarint(tree.firstObject);
        out.writeVarint(tree.firstReplica);
        absentees(out, tree);
    }

    static void owner(Output out, Shareable object, Roster roster) {
        out.writeVarint(Protocol.OWNER);
        out.writeVarint(object.id);
        out.writeVarint(roster.codeOf(object.owner));
    }

    static void despawn(Output out, Shareable object) {
        out.writeVarint(Protocol.DESPAWN);
        out.writeVarint(object.id);
    }

    private static void absentees(Output out, Tree tree) {
        for (int i = 0; i < tree.objects.length; i++) {
            if (tree.objects[i] == null) {
                out.writeVarint(Protocol.ABSENT);
                out.writeVarint(tree.firstObject + i);
            }
        }
    }
}
