package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The objects that were made together, from the scene or from one prefab. They are shared together, with ids in a row. */
final class Tree {
    final String prefab;

    /** In the baked order. One that has been destroyed leaves a null. */
    final @Nullable SceneObject[] objects;

    long firstObject;
    long firstReplica;
    int replicas;
    boolean shared;

    /** On the host: whether those who are to see it have been told of it. */
    boolean announced;

    /** On the host: the last introduction that took it in. */
    long visit;

    final Waiting waiting = new Waiting();

    /** On the host: what waits for its spawn. */
    Spawner.@Nullable Pending pending;

    private Tree(String prefab, SceneObject[] objects) {
        this.prefab = prefab;
        this.objects = objects;
    }

    /** Makes a tree, and tells each object that it is in it. */
    static Tree plant(String prefab, SceneObject[] objects) {
        Tree tree = new Tree(prefab, objects);
        tree.forEachObject(object -> object.tree = tree);
        return tree;
    }

    Shareable root() {
        return Objects.requireNonNull(objects[0]);
    }

    /** 0 at the top of the world. */
    long parentId() {
        Shareable parent = root().object().parent();
        return parent == null ? 0 : parent.id;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean startsAt(SceneObject object) {
        return objects[0] == object;
    }

    void forEachObject(Consumer<Shareable> action) {
        for (SceneObject object : objects) {
            if (object != null) {
                action.accept(object);
            }
        }
    }
}
