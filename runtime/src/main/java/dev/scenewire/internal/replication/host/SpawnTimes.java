package dev.scenewire.internal.replication.host;

import dev.scenewire.internal.connection.RecordBuffer;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.replication.StateEncoder;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.FieldPage;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.Protocol;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * When each new object with interpolated fields was spawned, and with which values. It may move for several steps before
 * its spawn is sent, and a client is to show those too.
 */
final class SpawnTimes {
    private static final long UNDATED = -1;

    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record FirstValues(Replica replica, long mask, byte[] bytes) {}

    private static final class Spawn {
        final SharedObject root;
        final List<FirstValues> values = new ArrayList<>(1);
        long timestamp = UNDATED;

        Spawn(SharedObject root) {
            this.root = root;
        }
    }

    private final Catalog catalog;
    private final Replicas replicas;
    private final ChangeDetector detector;
    private final NetworkClock clock;
    private final StateEncoder encoder;
    private final List<Spawn> undated = new ArrayList<>();
    private Map<SharedObject, Spawn> spawns = new HashMap<>();

    SpawnTimes(Catalog catalog, Replicas replicas, ChangeDetector detector, NetworkClock clock, StateEncoder encoder) {
        this.catalog = catalog;
        this.replicas = replicas;
        this.detector = detector;
        this.clock = clock;
        this.encoder = encoder;
    }

    /** Whether an object has an interpolated field that any client may read. */
    boolean isInterpolated(SharedObject object) {
        for (int i = 0; catalog.interpolates() && object.id() != 0 && i < object.replicaCount(); i++) {
            if (maskOf(Objects.requireNonNull(replicas.findTable(object.firstReplica() + i)).page) != 0) {
                return true;
            }
        }
        return false;
    }

    void add(SharedObject root) {
        for (int i = 0; catalog.interpolates() && i < root.groupSize(); i++) {
            SharedObject member = root.member(i);
            if (member != null && isInterpolated(member)) {
                Spawn spawn = new Spawn(root);
                spawns.put(root, spawn);
                undated.add(spawn);
                return;
            }
        }
    }

    /** Takes the present values of what has been spawned since the last call as those of this many seconds ago. */
    void date(double age) {
        while (!undated.isEmpty()) {
            Spawn spawn = undated.remove(undated.size() - 1);
            spawn.timestamp = Math.max(0, NetworkClock.timestampOf(clock.now() - age));
            spawn.root.forEachMember(object -> {
                detector.query(object);
                replicas.forEachExisting(object, replica -> capture(spawn, replica));
            });
        }
    }

    /** Writes the time and the first values of those among these groups that have them. Call it before their state. */
    void write(RecordBuffer buffer, List<SharedObject> roots) {
        for (int i = 0; !spawns.isEmpty() && i < roots.size(); i++) {
            Spawn spawn = spawns.get(roots.get(i));
            if (spawn != null) {
                write(buffer, spawn);
            }
        }
    }

    /** Ends a flush. Whoever comes to see an object later gets it at once. */
    void clear() {
        if (!spawns.isEmpty()) {
            spawns = new HashMap<>();
            undated.clear();
        }
    }

    private void capture(Spawn spawn, Replica replica) {
        long mask = maskOf(replica.page);
        if (mask != 0 && encoder.writeFields(encoder.values.clear(), replica, mask, true)) {
            spawn.values.add(new FirstValues(replica, mask, encoder.values.toArray()));
            Timeline.of(replica).spawnedAt(spawn.timestamp);
        }
    }

    private void write(RecordBuffer buffer, Spawn spawn) {
        long now = clock.timestamp();
        buffer.writeTime(now);
        ObjectRecords.about(buffer.records(), Protocol.SPAWNED_AT, spawn.root);
        buffer.records().writeVarint(spawn.timestamp == UNDATED ? 0 : now - spawn.timestamp);
        for (FirstValues first : spawn.values) {
            // A member with a rule of its own may be hidden from this reader.
            if (first.replica.object.id() != 0 && first.replica.object.relevancy() == spawn.root.relevancy()) {
                Output out = buffer.beginEntry(first.replica.id, first.mask);
                Timeline.of(first.replica).writeFirstMotions(out, first.mask, spawn.timestamp, now);
                out.append(first.bytes, 0, first.bytes.length);
            }
        }
    }

    private static long maskOf(FieldPage page) {
        return page.interpolated & page.forNonOwners;
    }
}
