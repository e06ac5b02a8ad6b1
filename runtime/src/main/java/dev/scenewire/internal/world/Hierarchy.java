package dev.scenewire.internal.world;

import dev.scenewire.SceneObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The tree of {@link SharedObject}s. They are made on demand, a whole group at a time and ancestors first. The tree is the
 * one that other peers know: a removed object stays with its parent until they have been told.
 */
public final class Hierarchy {
    private final WorldAccess world;
    private final Map<SharedObject, List<SharedObject>> leaving = new HashMap<>();

    public Hierarchy(WorldAccess world) {
        this.world = world;
    }

    /** Null where the object has none yet, or is another world's. */
    public @Nullable SharedObject find(@Nullable SceneObject object) {
        return object != null
                        && world.networkStateOf(object) instanceof SharedObject shared
                        && world.isInThisWorld(object)
                ? shared
                : null;
    }

    /** For an object of this world. */
    public SharedObject obtain(SceneObject object) {
        SharedObject found = find(object);
        if (found != null) {
            return found;
        }
        SceneObject parent = object.parent();
        if (parent != null && find(parent) == null) {
            createAncestors(parent);
        }
        return create(object);
    }

    public boolean isShared(SceneObject object) {
        SharedObject shared = find(object);
        return shared != null && shared.isShared();
    }

    /** Whether an object is the whole of a factory's product. */
    public boolean isProduct(SceneObject object) {
        Object state = world.networkStateOf(object);
        return state instanceof SpawnGroup group
                ? group.objects[0] == object
                : state == null || ((SharedObject) state).isGroupRoot();
    }

    public boolean isInThisWorld(SceneObject object) {
        return world.isInThisWorld(object);
    }

    /** Null at the top of the world. */
    public @Nullable SharedObject parentOf(SharedObject object) {
        return find(object.sceneObject.parent());
    }

    /** 0 at the top of the world. */
    public long parentIdOf(SharedObject object) {
        SharedObject parent = parentOf(object);
        return parent == null ? 0 : parent.id;
    }

    /** Keeps a removed object in the tree until {@link #releaseRemoved}. */
    public void keepRemoved(SharedObject object) {
        SharedObject parent = parentOf(object);
        if (parent != null && !parent.sceneObject.isDestroyed()) {
            leaving.computeIfAbsent(parent, unused -> new ArrayList<>()).add(object);
        }
    }

    public void releaseRemoved() {
        leaving.clear();
    }

    /** Visits an object and, where the visitor returns true, its children. Parents come first. */
    public void walk(SharedObject top, Predicate<SharedObject> visitor) {
        if (visitor.test(top)) {
            walkBelow(top, visitor);
        }
    }

    /** Like {@link #walk}, without the top itself. */
    public void walkBelow(SharedObject top, Predicate<SharedObject> visitor) {
        if (world.firstChild(top.sceneObject) == null && leaving.isEmpty()) {
            return;
        }
        List<SharedObject> parents = new ArrayList<>(List.of(top));
        for (int i = 0; i < parents.size(); i++) {
            SharedObject parent = parents.get(i);
            for (SceneObject at = world.firstChild(parent.sceneObject); at != null; at = world.nextSibling(at)) {
                visit(find(at), visitor, parents);
            }
            for (SharedObject removed : leaving.getOrDefault(parent, List.of())) {
                visit(removed, visitor, parents);
            }
        }
    }

    private void visit(@Nullable SharedObject object, Predicate<SharedObject> visitor, List<SharedObject> parents) {
        if (object != null
                && visitor.test(object)
                && (world.firstChild(object.sceneObject) != null || !leaving.isEmpty())) {
            parents.add(object);
        }
    }

    /** With a loop, as a chain of objects may be very deep. */
    private void createAncestors(SceneObject nearest) {
        Deque<SceneObject> missing = new ArrayDeque<>();
        for (SceneObject at = nearest; at != null && find(at) == null; at = at.parent()) {
            missing.addFirst(at);
        }
        for (SceneObject ancestor : missing) {
            create(ancestor);
        }
    }

    private SharedObject create(SceneObject object) {
        Object state = world.networkStateOf(object);
        if (state instanceof SharedObject madeWithItsGroup) {
            return madeWithItsGroup;
        } else if (!(state instanceof SpawnGroup)) {
            return attach(object, null);
        }
        SpawnGroup group = (SpawnGroup) state;
        group.members = new SharedObject[group.objects.length];
        for (int i = 0; i < group.members.length; i++) {
            group.members[i] = attach(group.objects[i], group);
        }
        group.objects = new SceneObject[0];
        return Objects.requireNonNull(find(object));
    }

    private SharedObject attach(SceneObject object, @Nullable SpawnGroup group) {
        SharedObject parent = find(object.parent());
        SharedObject shared = new SharedObject(object, group, parent == null ? null : parent.relevancy());
        world.setNetworkState(object, shared);
        return shared;
    }
}
