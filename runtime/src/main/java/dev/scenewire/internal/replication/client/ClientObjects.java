package dev.scenewire.internal.replication.client;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.interpolation.Timeline;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.prediction.client.PredictedSpawns;
import dev.scenewire.internal.sync.StaleReferences;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Owners;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Applies the host's news of objects on a client: their spawns, owners, visibility and despawns. */
final class ClientObjects {
    private final WorldAccess world;
    private final Hierarchy hierarchy;
    private final Directory directory;
    private final Replicas replicas;
    private final Owners owners;
    private final StaleReferences staleReferences;
    private final DeferredHooks deferred;
    private final ClientOutbox outbox;
    private final SpawnTimeline timeline;
    private final PredictedSpawns predicted;
    private final int maxSpawnedObjects;

    /** The objects that have been hidden, and that fields may still refer to. */
    private Set<Object> newlyHidden = new LinkedHashSet<>();

    /** While a second snapshot is read, the spawned roots from before that it has yet to name, by id. */
    private final Map<Long, SharedObject> unconfirmed = new LinkedHashMap<>();

    /** Those of the objects from before that a second snapshot says are absent. They go when it is whole. */
    private final List<SharedObject> absent = new ArrayList<>();

    /** The spawned roots that are new in a second snapshot. */
    private final Set<SharedObject> arrived = new HashSet<>();

    private int unconfirmedObjects;
    private boolean resyncing;

    ClientObjects(
            WorldAccess world,
            Hierarchy hierarchy,
            Directory directory,
            Replicas replicas,
            Owners owners,
            StaleReferences staleReferences,
            DeferredHooks deferred,
            ClientOutbox outbox,
            SpawnTimeline timeline,
            PredictedSpawns predicted,
            int maxSpawnedObjects) {
        this.timeline = timeline;
        this.predicted = predicted;
        this.world = world;
        this.hierarchy = hierarchy;
        this.directory = directory;
        this.replicas = replicas;
        this.owners = owners;
        this.staleReferences = staleReferences;
        this.deferred = deferred;
        this.outbox = outbox;
        this.maxSpawnedObjects = maxSpawnedObjects;
    }

    SharedObject require(long id) {
        return Violation.requirePresent(directory.object(id), "object");
    }

    void spawn(String prefab, long parentId, long firstObject, long firstReplica) {
        SceneObject parent = parentId == 0 ? null : require(parentId).sceneObject;
        if (resyncing && confirm(firstObject)) {
            return;
        }
        if (parentId != 0) {
            timeline.start(require(parentId));
        }
        SharedObject taken = predicted.isEmpty()
                ? null
                : predicted.takeOver(
                        prefab, parent, firstObject, root -> directory.share(root, firstObject, firstReplica));
        if (taken != null) {
            deferred.takenOver(taken);
            return;
        }
        WorldAccess.Product product = world.make(prefab, parent);
        if (product == null) {
            throw Violation.malformed("no factory has the prefab '" + prefab + "'");
        }
        SharedObject root = hierarchy.obtain(product.object());
        directory.share(root, firstObject, firstReplica);
        // Those that a snapshot has not confirmed are about to go.
        int count = directory.spawnedCount() - unconfirmedObjects;
        if (count > maxSpawnedObjects) {
            throw Violation.tooLarge("the number of spawned objects", count, maxSpawnedObjects);
        }
        if (resyncing && root.groupSize() > 1) {
            arrived.add(root);
        }
        deferred.spawned(product, root);
    }

    /** For an object that was destroyed before this client could see it. */
    void removeAbsent(long id) {
        if (resyncing && directory.object(id) == null) {
            return;
        }
        SharedObject object = require(id);
        if (object.isSpawnedRoot()) {
            throw Violation.malformed("the host spawned " + object + " and said that it is absent");
        } else if (resyncing && !arrived.contains(object.groupRoot())) {
            absent.add(object);
            return;
        }
        directory.forget(object);
        deferred.absent(object);
    }

    void spawnedAt(SharedObject root, long timestamp) {
        timeline.spawnedAt(root, timestamp);
    }

    /** For an object with interpolated fields. */
    void despawnAt(SharedObject object, long timestamp) {
        if (timeline.despawnedAt(object, timestamp)) {
            directory.forget(object);
        } else {
            despawn(object);
        }
    }

    void despawn(SharedObject object) {
        // Even an object that is cut short has its start, with whatever the game does there.
        timeline.start(object);
        replicas.forEachExisting(object, Timeline::stop);
        directory.forget(object);
        deferred.despawned(object);
    }

    void setOwner(SharedObject object, @Nullable PlayerState owner) {
        noteIfOwned(object);
        deferred.ownerChanges(object);
        owners.set(object, owner);
        timeline.ownerChanged(object);
    }

    /** What was spawned is destroyed. What came with the scene or a prefab stays, and is marked as hidden. */
    void hide(SharedObject top) {
        hierarchy.walk(top, object -> {
            if (object.isSpawnedRoot()) {
                destroy(object);
            } else if (object.id() != 0 && !object.isHidden()) {
                // Owners see their objects, so if it was this peer's it no longer is.
                setOwner(object, null);
                replicas.forEachExisting(object, Timeline::stop);
                deferred.visibilityChanges(object);
                markHidden(object);
                return true;
            }
            return false;
        });
        world.refreshActivity(top.sceneObject);
        outbox.checkForHiddenSoon();
    }

    void show(SharedObject top) {
        hierarchy.walk(top, this::showOne);
        world.refreshActivity(top.sceneObject);
    }

    /** Call this once for a whole run of {@code HIDE} records, as each call visits every field that refers to them. */
    void clearReferencesToHidden() {
        if (!newlyHidden.isEmpty()) {
            Set<Object> hidden = newlyHidden;
            newlyHidden = new LinkedHashSet<>();
            staleReferences.clearHidden(hidden);
        }
    }

    /**
     * Prepares for a snapshot of the world that this client kept while it was away. What the snapshot names again stays the
     * same instance, what it leaves out goes, and the game hears only of the difference.
     */
    void beginResync() {
        resyncing = true;
        for (SharedObject root : directory.spawnedRoots()) {
            unconfirmed.put(root.id(), root);
            unconfirmedObjects += root.groupSize();
        }
        // A snapshot names only the owners that there are, and only the objects that are hidden.
        directory.forEachObject(object -> {
            if (object.owner() != null) {
                setOwner(object, null);
            }
            replicas.forEachExisting(object, Timeline::stop);
        });
        hierarchy.walkBelow(directory.scene(), this::showOne);
        world.refreshActivity(directory.scene().sceneObject);
    }

    /** Before a snapshot: removes the products that it is to make anew, if it has them. */
    void destroyProducts(Predicate<SharedObject> roots) {
        for (SharedObject root : directory.spawnedRoots()) {
            if (root.id() != 0 && roots.test(root)) {
                destroy(root);
            }
        }
        clearReferencesToHidden();
    }

    /** Call this when a snapshot is whole. */
    void endResync() {
        if (resyncing) {
            for (SharedObject object : absent) {
                if (object.id() != 0) {
                    directory.forget(object);
                    deferred.absent(object);
                }
            }
            absent.clear();
            arrived.clear();
            unconfirmed.values().stream().filter(root -> root.id() != 0).forEach(this::destroy);
            unconfirmed.clear();
            unconfirmedObjects = 0;
            resyncing = false;
        }
    }

    /** Returns whether this is a group from before. */
    private boolean confirm(long firstObject) {
        SharedObject root = unconfirmed.remove(firstObject);
        unconfirmedObjects -= root == null ? 0 : root.groupSize();
        return root != null && root.id() != 0;
    }

    private boolean showOne(SharedObject object) {
        if (object.id() != 0 && object.isHidden()) {
            deferred.visibilityChanges(object);
            object.setHidden(false);
        }
        return object.id() != 0;
    }

    /** Removes a spawned object with all below it. They may be shown again under the same ids. */
    private void destroy(SharedObject root) {
        hierarchy.walk(root, object -> {
            if (object.id() != 0) {
                noteIfOwned(object);
                markHidden(object);
                directory.forget(object);
            }
            return true;
        });
        deferred.despawned(root);
    }

    private void markHidden(SharedObject object) {
        object.setHidden(true);
        newlyHidden.add(object.sceneObject);
    }

    private void noteIfOwned(SharedObject object) {
        PlayerState owner = object.owner();
        if (owner != null && owner.isLocal()) {
            outbox.lostObject();
        }
    }
}
