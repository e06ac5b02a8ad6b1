package dev.scenewire;

import dev.scenewire.internal.net.Shareable;
import dev.scenewire.net.Player;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A named node of a world, with components and children. It has no transform: that is the engine's business. */
public final class SceneObject extends Shareable {
    private final World world;
    private final String name;
    private final Object[] components;
    private boolean active;
    private boolean activeInHierarchy;
    private boolean doomed;
    private boolean destroyed;

    // Siblings are linked, so that removing one of very many is O(1) and walking a tree needs no stack.
    private @Nullable SceneObject parent;
    private @Nullable SceneObject firstChild;
    private @Nullable SceneObject lastChild;
    private @Nullable SceneObject previous;
    private @Nullable SceneObject next;
    private @Nullable Map<String, SceneObject> childrenByName;
    private boolean allChildrenIndexed;

    SceneObject(World world, String name, boolean active, Object[] components) {
        this.world = world;
        this.name = name;
        this.active = active;
        this.activeInHierarchy = active;
        this.components = components;
        for (Object component : components) {
            if (component instanceof Behaviour behaviour) {
                behaviour.attachTo(this);
            }
        }
    }

    /** The world that this object belongs to. */
    public World world() {
        return world;
    }

    /** The name in the scene file. A factory's product is named after its prefab. */
    public String name() {
        return name;
    }

    /** The names from the top down to this object, such as {@code Hud/Score}. */
    public String path() {
        Deque<String> names = new ArrayDeque<>();
        for (SceneObject at = this; at != null; at = at.parent()) {
            names.addFirst(at.name);
        }
        return String.join("/", names);
    }

    /** The parent, or null for an object at the top. */
    public @Nullable SceneObject parent() {
        return parent == world.top() ? null : parent;
    }

    /** A copy of the list of children, oldest first. */
    public List<SceneObject> children() {
        List<SceneObject> children = new ArrayList<>();
        scenewire$addChildrenTo(children);
        return Collections.unmodifiableList(children);
    }

    /** The object at a path below this one, or null. Of siblings with one name, the oldest is found. */
    public @Nullable SceneObject find(String path) {
        SceneObject at = this;
        for (int start = 0; at != null && start <= path.length(); ) {
            int slash = path.indexOf('/', start);
            int end = slash < 0 ? path.length() : slash;
            at = at.child(path.substring(start, end));
            start = end + 1;
        }
        return at;
    }

    /** The components in file order. The first is the main one. */
    public List<Object> components() {
        return List.of(components);
    }

    /** The first component of this type or a subtype, or null. */
    public <T> @Nullable T get(Class<T> type) {
        for (Object component : components) {
            if (type.isInstance(component)) {
                return type.cast(component);
            }
        }
        return null;
    }

    /** This object's own active flag. */
    public boolean isActive() {
        return active;
    }

    /** Whether this object and all above it are active and not hidden, as its behaviours need in order to update. */
    public boolean isActiveInHierarchy() {
        return activeInHierarchy;
    }

    /** Stops the updates of this object and its descendants at once, or resumes them from the next tick. */
    public void setActive(boolean active) {
        if (this.active == active) {
            return;
        }
        this.active = active;
        refreshActivity();
    }

    /** Whether the host keeps this object from this client. It then does not update, and its fields are out of date. */
    public boolean isHidden() {
        return scenewire$isHidden();
    }

    void refreshActivity() {
        for (SceneObject at = this; at != null; at = at.nextWithin(this)) {
            at.inheritActivity();
            for (Object component : at.components) {
                if (component instanceof Behaviour behaviour) {
                    behaviour.refreshSubscribers();
                }
            }
        }
    }

    /** The player who owns this object, or null where the host has it. */
    public @Nullable Player owner() {
        return scenewire$owner();
    }

    /**
     * Removes this object and its descendants at the end of this tick or, between ticks, the next. Only the host can
     * destroy a shared object, which then goes on every peer.
     */
    public void destroy() {
        if (!doomed && !destroyed && world.session().mayDestroy(this)) {
            doomed = true;
            world.removeLater(this);
        }
    }

    /** Whether the object has been removed. Still false between {@link #destroy()} and the end of the tick. */
    public boolean isDestroyed() {
        return destroyed;
    }

    @Override
    public String toString() {
        return path();
    }

    @Override
    @SuppressWarnings("checkstyle:MethodName")
    protected Object[] scenewire$components() {
        return components;
    }

    @Override
    @SuppressWarnings("checkstyle:MethodName")
    protected void scenewire$addChildrenTo(List<? super SceneObject> list) {
        for (SceneObject child = firstChild; child != null; child = child.next) {
            list.add(child);
        }
    }

    /** Names the parent without joining its children, so that a half-made prefab stays out of the world. */
    void placeUnder(SceneObject parent) {
        this.parent = parent;
        inheritActivity();
    }

    void append(SceneObject child) {
        child.previous = lastChild;
        if (lastChild == null) {
            firstChild = child;
        } else {
            lastChild.next = child;
        }
        lastChild = child;
        allChildrenIndexed = false;
    }

    /** Takes this subtree out of the world, and returns whether it was still in it. */
    boolean remove() {
        if (destroyed || parent == null) {
            return false;
        }
        parent.unlink(this);
        for (SceneObject at = this; at != null; at = at.nextWithin(this)) {
            at.destroyed = true;
            if (!world.isClosing()) {
                world.session().removed(at);
            }
            for (Object component : at.components) {
                if (component instanceof Behaviour behaviour) {
                    behaviour.markDestroyed();
                }
            }
        }
        return true;
    }

    /** Runs each {@code onDestroy()} that this removed subtree is still owed. */
    void finishRemoval() {
        for (SceneObject at = this; at != null; at = at.nextWithin(this)) {
            for (Object component : at.components) {
                if (component instanceof Behaviour behaviour) {
                    behaviour.finishRemoval(world);
                }
            }
        }
    }

    private void unlink(SceneObject child) {
        if (child.previous == null) {
            firstChild = child.next;
        } else {
            child.previous.next = child.next;
        }
        if (child.next == null) {
            lastChild = child.previous;
        } else {
            child.next.previous = child.previous;
        }
        child.previous = null;
        child.next = null;
        if (childrenByName != null && childrenByName.remove(child.name, child)) {
            allChildrenIndexed = false;
        }
    }

    private @Nullable SceneObject child(String childName) {
        if (childrenByName == null) {
            childrenByName = new HashMap<>();
        }
        SceneObject found = childrenByName.get(childName);
        if (found != null || allChildrenIndexed) {
            return found;
        }
        allChildrenIndexed = true;
        // The index is filled only here, so objects that nobody looks for cost it nothing.
        for (SceneObject child = firstChild; child != null; child = child.next) {
            childrenByName.putIfAbsent(child.name, child);
        }
        return childrenByName.get(childName);
    }

    private void inheritActivity() {
        activeInHierarchy = active && !isHidden() && (parent == null || parent.activeInHierarchy);
    }

    /** The object after this one in a parents-first walk of {@code subtree}. */
    private @Nullable SceneObject nextWithin(SceneObject subtree) {
        if (firstChild != null) {
            return firstChild;
        }
        for (SceneObject at = this; at != null && at != subtree; at = at.parent) {
            if (at.next != null) {
                return at.next;
            }
        }
        return null;
    }
}
