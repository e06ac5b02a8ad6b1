package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Violation;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The shared objects and their replicas, by id. Ids only ever rise, so what is sent for one never reaches another. */
final class Directory {
    private final Session session;
    private final IdMap<SceneObject> spawnedObjects = new IdMap<>();
    private final IdMap<Replica> replicas = new IdMap<>();
    private final Set<Tree> spawned = new LinkedHashSet<>();
    private Tree scene = Tree.plant("", new SceneObject[0]);
    private long nextObject = 1;
    private long nextReplica = 1;
    private long firstSpawnedReplica;
    private int spawnedCount;

    Directory(Session session) {
        this.session = session;
    }

    /** The scene's first object is the top of the world, whose id of 0 also stands for none. */
    void shareScene(Tree tree) {
        scene = tree;
        register(tree, 0, nextReplica);
        tree.announced = true;
        firstSpawnedReplica = nextReplica;
    }

    void share(Tree tree) {
        add(tree, nextObject, nextReplica);
    }

    /** For a client, to which objects come in any order, and again after they were hidden. */
    void share(Tree tree, long firstObject, long firstReplica) {
        boolean taken = firstObject < scene.objects.length || firstReplica < firstSpawnedReplica;
        long object = firstObject;
        long replica = firstReplica;
        for (Shareable each : tree.objects) {
            taken |= spawnedObjects.get(object++) != null;
            for (Object component : Objects.requireNonNull(each).scenewire$components()) {
                Schema schema = session.catalog.schemaOf(component);
                for (int page = 0; schema != null && page < schema.pages.length; page++) {
                    taken |= replicas.get(replica++) != null;
                }
            }
        }
        if (taken) {
            throw Violation.malformed("a spawn uses the ids from " + firstObject + " again");
        }
        add(tree, firstObject, firstReplica);
    }

    private void add(Tree tree, long firstObject, long firstReplica) {
        register(tree, firstObject, firstReplica);
        tree.forEachObject(object -> spawnedObjects.put(object.id, object.object()));
        spawned.add(tree);
        spawnedCount += tree.objects.length;
    }

    /** Frees all that is held for an object, once no peer can be told of it any more. */
    void forget(Shareable object) {
        Tree tree = object.tree();
        int position = (int) (object.id - tree.firstObject);
        tree.objects[position] = null;
        if (tree != scene) {
            spawnedObjects.remove(object.id);
        }
        if (position == 0 && spawned.remove(tree)) {
            spawnedCount -= tree.objects.length;
        }
        object.forEachReplica(replica -> {
            replica.retire();
            replicas.remove(replica.id);
        });
        if (object.owner != null) {
            object.owner.owned.remove(object);
        }
        object.id = 0;
        object.gone = true;
    }

    /** Null for one that has gone. */
    @Nullable
    SceneObject object(long id) {
        requireIssued(id, nextObject, "object");
        return findObject(id);
    }

    /** Like {@link #object}, for a datagram, which may overtake the spawn of what it names. */
    @Nullable
    SceneObject findObject(long id) {
        return id < scene.objects.length ? scene.objects[(int) id] : spawnedObjects.get(id);
    }

    /** Null for one that has gone. */
    @Nullable
    Replica replica(long id) {
        Replica replica = replicas.get(id);
        if (replica == null) {
            requireIssued(id, nextReplica, "behaviour");
        }
        return replica;
    }

    @Nullable
    Replica findReplica(long id) {
        return replicas.get(id);
    }

    int replicaCount() {
        return replicas.size();
    }

    /** Whether other peers know this object by its id. */
    boolean holds(Shareable object) {
        Tree tree = object.tree;
        return object.id != 0 && (tree == scene || spawned.contains(tree));
    }

    Tree scene() {
        return scene;
    }

    /** Each comes after the one that it is under. */
    Collection<Tree> spawned() {
        return spawned;
    }

    int spawnedCount() {
        return spawnedCount;
    }

    void forEachObject(Consumer<Shareable> action) {
        scene.forEachObject(action);
        spawned.forEach(tree -> tree.forEachObject(action));
    }

    private void register(Tree tree, long firstObject, long firstReplica) {
        long objectsIssued = nextObject;
        long replicasIssued = nextReplica;
        tree.shared = true;
        tree.firstObject = firstObject;
        tree.firstReplica = firstReplica;
        nextObject = firstObject;
        nextReplica = firstReplica;
        tree.forEachObject(object -> {
            object.id = nextObject++;
            for (Object component : object.scenewire$components()) {
                Schema schema = session.catalog.schemaOf(component);
                if (schema != null) {
                    replicate((Networked) component, object, schema);
                }
            }
        });
        tree.replicas = (int) (nextReplica - firstReplica);
        nextObject = Math.max(nextObject, objectsIssued);
        nextReplica = Math.max(nextReplica, replicasIssued);
    }

    private void replicate(Networked behaviour, Shareable object, Schema schema) {
        Replica[] pages = new Replica[schema.pages.length];
        for (int number = 0; number < pages.length; number++) {
            pages[number] = new Replica(session, behaviour, object, schema, pages, number, nextReplica);
            replicas.put(nextReplica++, pages[number]);
            session.watch.add(pages[number]);
            session.referrers.index(pages[number], pages[number].page.all);
        }
        behaviour.replica = pages[0];
    }

    private static void requireIssued(long id, long next, String what) {
        if (id < 1 || id >= next) {
            throw Violation.malformed("there has never been a shared " + what + " with the id " + id);
        }
    }
}
