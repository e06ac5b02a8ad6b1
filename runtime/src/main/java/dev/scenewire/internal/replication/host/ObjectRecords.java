package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.replication.SpawnList;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.SharedObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the host's records about objects. */
final class ObjectRecords {
    private final Hierarchy hierarchy;
    private final Roster roster;

    ObjectRecords(Hierarchy hierarchy, Roster roster) {
        this.hierarchy = hierarchy;
        this.roster = roster;
    }

    static void about(Output out, int record, SharedObject object) {
        out.writeVarint(record);
        out.writeVarint(object.id());
    }

    /** {@code timestamp} is null for an object that has no interpolated fields. */
    static void despawn(Output out, SharedObject object, @Nullable Long timestamp) {
        about(out, timestamp == null ? Protocol.DESPAWN : Protocol.DESPAWNED_AT, object);
        if (timestamp != null) {
            out.writeVarint(timestamp);
        }
    }

    /** Names the objects of a group that were destroyed before the reader could see them. */
    static void absentees(Output out, SharedObject root) {
        for (int i = 1; i < root.groupSize(); i++) {
            if (root.member(i) == null) {
                out.writeVarint(Protocol.ABSENT);
                out.writeVarint(root.idOfMember(i));
            }
        }
    }

    void spawn(Output out, SharedObject root) {
        out.writeVarint(Protocol.SPAWN);
        out.writeString(root.prefab());
        out.writeVarint(hierarchy.parentIdOf(root));
        out.writeVarint(root.id());
        out.writeVarint(root.firstReplica());
        absentees(out, root);
    }

    void spawns(Output out, List<SharedObject> roots) {
        if (roots.size() > 1) {
            SpawnList.write(out, roots, hierarchy);
            for (SharedObject root : roots) {
                absentees(out, root);
            }
        } else if (roots.size() == 1) {
            spawn(out, roots.get(0));
        }
    }

    void owner(Output out, SharedObject object) {
        about(out, Protocol.OWNER, object);
        out.writeVarint(roster.codeOf(object.owner()));
    }
}
