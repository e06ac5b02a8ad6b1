package dev.scenewire.internal.world;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.schema.SyncedField;
import dev.scenewire.internal.util.IdMap;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.Violation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives shared objects and their replicas their ids. Ids only ever rise, so what is sent for one never reaches another. */
public final class Directory {
    private final WorldAccess world;
    private final Catalog catalog;
    private final Replicas replicas;
    private final Owners owners;
    private final IdMap<SharedObject> spawned = new IdMap<>();
    private @Nullable SharedObject scene;
    private long nextObject = 1;
    private long firstSceneReplica;
    private int spawnedCount;

    public Directory(WorldAccess world, Catalog catalog, Replicas replicas, Owners owners) {
        this.world = world;
        this.catalog = catalog;
        this.replicas = replicas;
        this.owners = owners;
    }

    /** Shares a scene under the next ids. */
    public void shareScene(SharedObject top) {
        shareScene(top, nextObject, replicas.nextId());
    }

    /** The scene's first object is the top of the world, whose id of 0 also stands for none. The others count from {@code firstObject}. */
    public void shareScene(SharedObject top, long firstObject, long firstReplica) {
        scene = top;
        firstSceneReplica = firstReplica;
        nextObject = firstObject;
        replicas.continueAt(firstReplica);
        register(top, firstObject - 1, firstReplica);
        top.id = 0;
        top.announceGroup();
    }

    /** For a client that has not joined yet: gives the scene the ids that it has on the host. */
    public void renumberScene(long firstObject, long firstReplica) {
        long objectShift = firstObject - firstSceneObject();
        long replicaShift = firstReplica - firstSceneReplica;
        scene().forEachMember(object -> {
            object.id += object.id == 0 ? 0 : objectShift;
            object.firstReplica += replicaShift;
        });
        sceneGroup().firstObject += objectShift;
        nextObject += objectShift;
        firstSceneReplica = firstReplica;
        replicas.shiftIds(replicaShift);
    }

    public long firstSceneObject() {
        return sceneGroup().firstObject + 1;
    }

    public long firstSceneReplica() {
        return firstSceneReplica;
    }

    /** For the host: shares a group under the next ids. */
    public void share(SharedObject root) {
        add(root, nextObject, replicas.nextId());
    }

    /** For a client, to which objects come in any order, and again after they were hidden. */
    public void share(SharedObject root, long firstObject, long firstReplica) {
        boolean unused = firstObject >= nextObject && firstReplica >= replicas.nextId();
        if (!unused && isAnyIdTaken(root, firstObject, firstReplica)) {
            throw Violation.malformed("a spawn uses the ids from " + firstObject + " again");
        }
        add(root, firstObject, firstReplica);
    }

    /** Frees all that is held for an object, once no peer can be told of it any more. */
    public void forget(SharedObject object) {
        if (object.isGroupRoot()) {
            spawnedCount -= object.groupSize();
        }
        if (object.group != null) {
            object.group.members[(int) (object.id - object.group.firstObject)] = null;
        }
        spawned.remove(object.id);
        replicas.removeAll(object);
        owners.forget(object);
        object.id = 0;
        object.markGone();
    }

    /** Null for one that has gone. */
    public @Nullable SharedObject object(long id) {
        if (id < 1 || id >= nextObject) {
            throw Violation.malformed("there has never been a shared object with the id " + id);
        }
        return find(id);
    }

    /** Like {@link #object}, for a datagram, which may overtake the spawn of what it names. */
    public @Nullable SharedObject find(long id) {
        return id == 0
                ? scene()
                : isInScene(id) ? scene().member((int) (id - sceneGroup().firstObject)) : spawned.get(id);
    }

    /** No object has this id or a higher one yet. */
    public long nextObjectId() {
        return nextObject;
    }

    public long nextReplicaId() {
        return replicas.nextId();
    }

    /** The top of the world, whose group is the scene. */
    public SharedObject scene() {
        return Objects.requireNonNull(scene, "no scene is loaded");
    }

    /** In the order of their ids, so each comes after the one that it is under. */
    public List<SharedObject> spawnedRoots() {
        List<SharedObject> roots = new ArrayList<>();
        spawned.forEach(object -> {
            if (object.isGroupRoot()) {
                roots.add(object);
            }
        });
        roots.sort(Comparator.comparingLong(SharedObject::id));
        return roots;
    }

    /** How many objects the spawned groups were made with. */
    public int spawnedCount() {
        return spawnedCount;
    }

    public void forEachObject(Consumer<SharedObject> action) {
        scene().forEachMember(action);
        spawnedRoots().forEach(root -> root.forEachMember(action));
    }

    /** Refuses a group with a collection that was filled past the limit before it was shared. */
    public void requireRoom(SharedObject root, SizeLimits limits) {
        for (int i = 0; limits.areEnforced() && i < root.groupSize(); i++) {
            SceneObject object = Objects.requireNonNull(root.member(i)).sceneObject;
            for (int c = 0; c < world.componentCount(object); c++) {
                requireRoom(world.component(object, c), limits);
            }
        }
    }

    private void requireRoom(Object component, SizeLimits limits) {
        Schema schema = catalog.schemaOf(component);
        for (int i = 0; schema != null && i < schema.fields.length; i++) {
            SyncedField field = schema.fields[i];
            if (field.collection != null) {
                limits.requireRoom(
                        field.name, field.contents((Behaviour) component).size());
            }
        }
    }

    private boolean isAnyIdTaken(SharedObject root, long firstObject, long firstReplica) {
        boolean taken = firstObject < 1 || firstReplica < 1;
        long replica = firstReplica;
        for (int i = 0; i < root.groupSize(); i++) {
            taken |= isInScene(firstObject + i) || spawned.get(firstObject + i) != null;
            for (int left = countReplicas(Objects.requireNonNull(root.member(i)).sceneObject); left > 0; left--) {
                taken |= (replica >= firstSceneReplica && replica < firstSceneReplica + sceneGroup().replicas)
                        || replicas.findTable(replica) != null;
                replica++;
            }
        }
        return taken;
    }

    private SpawnGroup sceneGroup() {
        return Objects.requireNonNull(scene().group);
    }

    private boolean isInScene(long id) {
        return id >= firstSceneObject() && id - sceneGroup().firstObject < scene().groupSize();
    }

    private int countReplicas(SceneObject object) {
        int count = 0;
        for (int c = 0; c < world.componentCount(object); c++) {
            Schema schema = catalog.schemaOf(world.component(object, c));
            count += schema == null ? 0 : schema.pages.length;
        }
        return count;
    }

    private void add(SharedObject root, long firstObject, long firstReplica) {
        register(root, firstObject, firstReplica);
        for (int i = 0; i < root.groupSize(); i++) {
            spawned.put(firstObject + i, Objects.requireNonNull(root.member(i)));
        }
        spawnedCount += root.groupSize();
    }

    private void register(SharedObject root, long firstObject, long firstReplica) {
        long replica = firstReplica;
        for (int i = 0; i < root.groupSize(); i++) {
            SharedObject object = Objects.requireNonNull(root.member(i));
            long first = replica;
            for (int c = 0, count = world.componentCount(object.sceneObject); c < count; c++) {
                Object component = world.component(object.sceneObject, c);
                Schema schema = catalog.schemaOf(component);
                if (schema != null) {
                    replicas.add((Behaviour) component, schema, replica);
                    replica += schema.pages.length;
                }
            }
            object.share(firstObject + i, first, (int) (replica - first));
        }
        if (root.group != null) {
            root.group.firstObject = firstObject;
            root.group.replicas = (int) (replica - firstReplica);
        }
        nextObject = Math.max(nextObject, firstObject + root.groupSize());
    }
}
