package dev.scenewire.internal.replication;

import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One record of many spawns. It names each prefab once, and a spawn whose ids follow the last one's takes a byte. */
public final class SpawnList {
    /** Hears what a {@code SPAWN} record would have said. */
    public interface Listener {
        void spawned(String prefab, long parent, long firstObject, long firstReplica);
    }

    private record Prefab(int number, String name, long objects, long replicas) {}

    // What the next spawn has, unless it says otherwise.
    private long parent;
    private long object;
    private long replica;

    private SpawnList() {}

    public static void write(Output out, List<SharedObject> roots, Hierarchy hierarchy) {
        SpawnList list = new SpawnList();
        Map<String, Prefab> named = new HashMap<>();
        out.writeVarint(Protocol.SPAWNS);
        for (SharedObject root : roots) {
            list.writeEntry(out, root, hierarchy.parentIdOf(root), named);
        }
        out.writeVarint(0);
    }

    public static void read(Input in, Listener listener) {
        SpawnList list = new SpawnList();
        List<Prefab> named = new ArrayList<>();
        for (long head = in.readVarint(); head != 0; head = in.readVarint()) {
            list.readEntry(in, head, named, listener);
        }
    }

    private void writeEntry(Output out, SharedObject root, long parentId, Map<String, Prefab> named) {
        Prefab known = named.get(root.prefab());
        Prefab prefab = known != null
                ? known
                : new Prefab(named.size() + 1, root.prefab(), root.groupSize(), root.groupReplicas());
        boolean follows = parentId == parent && root.id() == object && root.firstReplica() == replica;
        out.writeVarint(2L * prefab.number + (follows ? 0 : 1));
        if (known == null) {
            named.put(prefab.name, prefab);
            out.writeString(prefab.name);
            out.writeVarint(prefab.objects);
            out.writeVarint(prefab.replicas);
        }
        if (!follows) {
            parent = parentId;
            out.writeVarint(parent);
            out.writeLong(root.id() - object);
            out.writeLong(root.firstReplica() - replica);
        }
        object = root.id() + prefab.objects;
        replica = root.firstReplica() + prefab.replicas;
    }

    private void readEntry(Input in, long head, List<Prefab> named, Listener listener) {
        long number = head >>> 1;
        if (number == named.size() + 1L) {
            named.add(new Prefab((int) number, in.readString(), in.readId(), in.readId()));
        } else if (number == 0 || number > named.size()) {
            throw Violation.malformed("a list of spawns has named no prefab " + number);
        }
        if ((head & 1) != 0) {
            parent = in.readId();
            object += in.readLong();
            replica += in.readLong();
        }
        if (Math.min(object, replica) < 0 || Math.max(object, replica) > Protocol.LAST_ID) {
            throw Violation.malformed("a list of spawns steps out of the range of ids");
        }
        Prefab prefab = named.get((int) number - 1);
        listener.spawned(prefab.name, parent, object, replica);
        object += prefab.objects;
        replica += prefab.replicas;
    }
}
