package dev.scenewire.internal.replication.client;

import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Replica;
import dev.scenewire.internal.world.ReplicaTable;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds the spawn and the despawn of an interpolated object back until the smoothed past has reached them. An early object
 * exists, so that values and references reach it, but the game does not find it and it does not update.
 */
final class SpawnTimeline {
    /** Whatever time the host gives, nothing waits longer than this. */
    private static final double LONGEST_WAIT_SECONDS = 2;

    private static final class Wait {
        final Timeline timeline;
        final double time;
        final double deadline;

        /** For a spawn, until it has started. */
        WorldAccess.@Nullable Product product;

        /** A spawn's objects. The group forgets them if its despawn arrives first. */
        final List<SharedObject> members = new ArrayList<>();

        Wait(Timeline timeline, double time, double now) {
            this.timeline = timeline;
            this.time = time;
            deadline = now + LONGEST_WAIT_SECONDS;
        }

        boolean isOver(double now) {
            return timeline.hasReached(time) || now >= deadline;
        }
    }

    private final WorldAccess world;
    private final Hierarchy hierarchy;
    private final Replicas replicas;
    private final NetworkClock clock;
    private final DeferredHooks deferred;
    private final int maxSpawnedObjects;
    private final SizeLimits limits;
    private final Map<SharedObject, Wait> spawns = new LinkedHashMap<>();

    /** By the highest object that went with the interpolated one. */
    private final Map<SharedObject, Wait> despawns = new LinkedHashMap<>();

    private int lingering;

    SpawnTimeline(
            WorldAccess world,
            Hierarchy hierarchy,
            Replicas replicas,
            NetworkClock clock,
            DeferredHooks deferred,
            int maxSpawnedObjects,
            SizeLimits limits) {
        this.world = world;
        this.hierarchy = hierarchy;
        this.replicas = replicas;
        this.clock = clock;
        this.deferred = deferred;
        this.maxSpawnedObjects = maxSpawnedObjects;
        this.limits = limits;
    }

    boolean isEmpty() {
        return spawns.isEmpty() && despawns.isEmpty();
    }

    /** Hears when a group that has just arrived was spawned. */
    void spawnedAt(SharedObject root, long timestamp) {
        Timeline timeline = null;
        for (int i = 0; i < root.groupSize() && timeline == null && root.isSpawnedRoot(); i++) {
            SharedObject member = root.member(i);
            timeline = member == null ? null : timelineOf(member);
        }
        WorldAccess.Product product = timeline == null || isWrittenHere(root) ? null : deferred.unstarted(root);
        if (timeline != null && product != null) {
            Wait wait = new Wait(timeline, NetworkClock.secondsOf(timestamp), clock.now());
            wait.product = product;
            spawns.put(root, wait);
            root.forEachMember(wait.members::add);
            wait.members.forEach(member -> member.setUnstarted(true));
            root.setEarly(true);
            world.refreshActivity(root.sceneObject);
        }
    }

    /** Returns whether an object that is about to be despawned is to stay for now. */
    boolean despawnedAt(SharedObject object, long timestamp) {
        Timeline timeline = timelineOf(object);
        PlayerState owner = object.owner();
        // Sets and maps keep a key until its object is removed, and have room for only so many of those.
        boolean full = lingering >= Math.min(maxSpawnedObjects, limits.maxCollectionSize());
        if (timeline == null
                || full
                || isWrittenHere(object)
                || object.isHidden()
                || (owner != null && !owner.isConnected())) {
            return false;
        }
        SharedObject top = object;
        for (SharedObject above = hierarchy.parentOf(top);
                above != null && above.isGone();
                above = hierarchy.parentOf(top)) {
            top = above;
        }
        if (despawns.putIfAbsent(top, new Wait(timeline, NetworkClock.secondsOf(timestamp), clock.now())) == null) {
            lingering += top.groupSize();
        }
        return true;
    }

    /** Whether an object that has been despawned stays for its own sake, or for that of one that went with it. */
    boolean lingers(SharedObject object) {
        for (SharedObject at = object; !despawns.isEmpty() && at != null && at.isGone(); at = hierarchy.parentOf(at)) {
            if (despawns.containsKey(at)) {
                return true;
            }
        }
        return false;
    }

    /** Starts an early object, because a call, a reference or a child needs it. It stays inactive until its moment. */
    void start(SharedObject object) {
        if (object.isUnstarted() && object.isShared()) {
            start(spawns.get(object.groupRoot()));
        }
    }

    /** Hears that an object has a new owner. */
    void ownerChanged(SharedObject object) {
        if (!spawns.isEmpty() && isWrittenHere(object)) {
            show(object);
        }
    }

    /** Has an early object appear now, because this client is to write or predict it. */
    void show(SharedObject object) {
        if (!spawns.isEmpty() && object.isShared()) {
            Wait wait = spawns.remove(object.groupRoot());
            if (wait != null) {
                show(object.groupRoot(), wait);
            }
        }
    }

    /** Returns whether the game has something to hear. An object that appears stays for one tick at least. */
    boolean advance() {
        int before = spawns.size() + despawns.size();
        if (before > 0) {
            despawns.entrySet().removeIf(entry -> endIfDue(entry.getKey(), entry.getValue()));
            spawns.entrySet().removeIf(entry -> showIfDue(entry.getKey(), entry.getValue()));
        }
        return spawns.size() + despawns.size() < before;
    }

    /** Ends every wait now, as the host's time is about to jump. */
    void endAll() {
        spawns.forEach((root, wait) -> {
            if (!root.sceneObject.isDestroyed()) {
                show(root, wait);
            }
        });
        spawns.clear();
        despawns.keySet().forEach(deferred::despawned);
        despawns.clear();
        lingering = 0;
    }

    private boolean endIfDue(SharedObject top, Wait wait) {
        SharedObject object = wait.timeline.replica.object;
        boolean due = object.sceneObject.isDestroyed() || (wait.isOver(clock.now()) && !isEarly(object));
        if (due) {
            lingering -= top.groupSize();
            deferred.despawned(top);
        }
        return due;
    }

    private boolean showIfDue(SharedObject root, Wait wait) {
        boolean due = root.sceneObject.isDestroyed() || wait.isOver(clock.now());
        if (due && !root.sceneObject.isDestroyed()) {
            show(root, wait);
        }
        return due;
    }

    private void show(SharedObject root, Wait wait) {
        root.setEarly(false);
        world.refreshActivity(root.sceneObject);
        start(wait);
    }

    private void start(@Nullable Wait wait) {
        if (wait != null && wait.product != null) {
            deferred.started(wait.product, wait.members);
            wait.product = null;
        }
    }

    private boolean isEarly(SharedObject object) {
        for (SharedObject at = object; at != null; at = hierarchy.parentOf(at)) {
            if (at.isEarly()) {
                return true;
            }
        }
        return false;
    }

    /** Null where this client interpolates none of the object's fields. */
    private @Nullable Timeline timelineOf(SharedObject object) {
        Timeline found = null;
        for (int i = 0; object.id() != 0 && i < object.replicaCount(); i++) {
            long id = object.firstReplica() + i;
            ReplicaTable table = Objects.requireNonNull(replicas.findTable(id));
            Replica replica = table.findReplica(replicas.rowOf(id));
            if (replica != null && replica.predicted() != 0) {
                return null;
            } else if (replica != null && found == null && table.page.interpolated != 0) {
                found = Timeline.of(replica);
            }
        }
        return found;
    }

    /** An owner's own writes are in the present, and so is the object that it makes them on. */
    private boolean isWrittenHere(SharedObject object) {
        PlayerState owner = object.owner();
        boolean[] written = {false};
        if (owner != null && owner.isLocal() && object.isShared()) {
            object.groupRoot()
                    .forEachMember(member ->
                            replicas.forEachExisting(member, replica -> written[0] |= replica.page.fromOwner != 0));
        }
        return written[0];
    }
}
