package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.interest.Interest;
import dev.scenewire.internal.player.Roster;
import dev.scenewire.internal.util.Lists;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.ReplicaTable;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Sends one client the objects that it comes to see, with their present state: all of them as it joins, or a few later on. */
final class ObjectIntroducer {
    private final Replicas replicas;
    private final Hierarchy hierarchy;
    private final ObjectRecords records;
    private final RowSender rows;
    private final SpawnTimes spawnTimes;
    private final Comparator<SharedObject> byId = Comparator.comparingLong(SharedObject::id);
    private final ArrayList<SharedObject> gathered = new ArrayList<>();
    private final ArrayList<SharedObject> roots = new ArrayList<>();
    private final List<SharedObject> withheld = new ArrayList<>();

    ObjectIntroducer(Replicas replicas, Hierarchy hierarchy, Roster roster, RowSender rows, SpawnTimes spawnTimes) {
        this.rows = rows;
        this.spawnTimes = spawnTimes;
        this.replicas = replicas;
        this.hierarchy = hierarchy;
        records = new ObjectRecords(hierarchy, roster);
    }

    /** Writes all that a client sees as it joins or resumes. No change may be waiting to be sent. */
    void sendSnapshot(RemoteClient client, SharedObject scene, List<SharedObject> removedTops) {
        ObjectRecords.absentees(client.records(), scene);
        hierarchy.walkBelow(scene, object -> take(client, object));
        removedTops.forEach(top -> gather(client, top));
        send(client);
        end();
    }

    /** Adds what the client sees from this object down. */
    void gather(RemoteClient client, SharedObject top) {
        hierarchy.walk(top, object -> take(client, object));
    }

    List<SharedObject> gathered() {
        return gathered;
    }

    /** Every object exists before the first value, which may refer to any of them. */
    void send(RemoteClient client) {
        // Parents have lower ids.
        gathered.sort(byId);
        for (SharedObject object : gathered) {
            if (object.isSpawnedRoot()) {
                roots.add(object);
            }
        }
        Output out = client.records();
        records.spawns(out, roots);
        for (SharedObject object : withheld) {
            // The client has it from its own scene or prefab.
            if (!object.isSpawnedRoot()) {
                ObjectRecords.about(out, Protocol.HIDE, object);
            }
        }
        for (SharedObject object : gathered) {
            if (object.owner() != null) {
                records.owner(out, object);
            }
        }
        spawnTimes.write(client.link.outgoing, roots);
        for (SharedObject object : gathered) {
            for (int i = 0; i < object.replicaCount(); i++) {
                sendState(client, object.firstReplica() + i);
            }
        }
        rows.sendAdded(client.link.outgoing);
    }

    void end() {
        gathered.forEach(object -> object.setBeingIntroduced(false));
        Lists.release(gathered);
        Lists.release(roots);
        withheld.clear();
    }

    private boolean take(RemoteClient client, SharedObject object) {
        Interest own = Interest.of(object);
        if (object.id() == 0) {
            return false;
        } else if (own != null && !own.isWantedBy(client)) {
            withheld.add(object);
            return false;
        } else if (own != null) {
            own.setSeenBy(client, true);
        }
        object.setBeingIntroduced(true);
        return gathered.add(object);
    }

    private void sendState(RemoteClient client, long id) {
        ReplicaTable table = Objects.requireNonNull(replicas.findTable(id));
        int row = replicas.rowOf(id);
        if (table.isSameForAll(row)) {
            rows.add(table, row);
            return;
        }
        Replica replica = table.replica(row);
        client.sendWhole(replica, replica.readableBy(client.player));
        if (replica.object.owner() == client.player) {
            client.sendResets(replica, replica.page.fromOwner);
        }
    }
}
