package dev.scenewire;

import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.SpawnGroup;
import dev.scenewire.net.Player;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A named node of a world, with components and children. It has no transform: that is the engine's business. */
public final class SceneObject {
    private static final int ACTIVE = 1;
    private static final int ACTIVE_IN_HIERARCHY = 2;
    private static final int DOOMED = 4;
    private static final int DESTROYED = 8;
    private static final int SERIAL_SHIFT = 4;

    // Its links among its parent's children.
    @Nullable
    SceneObject previous;

    @Nullable
    SceneObject next;

    /** A {@link SharedObject} or, until the network needs one, the {@link SpawnGroup} that the object was made in, if any. */
    @Nullable
    Object networkState;

    private final World world;
    private final String name;

    /** The component itself where there is just one, and otherwise an array. */
    private final Object components;

    /** Null only for the top of a scene, which games never see. */
    private @Nullable SceneObject parent;

    private @Nullable Children children;

    /** The flags and, for a product, its number among those made. They are packed so that an object takes 48 bytes. */
    private int state;

    /** It takes the components from {@code start} to {@code end}, and names its parent without joining that one's children. */
    SceneObject(
            World world, @Nullable SceneObject parent, String name, boolean active, Object[] all, int start, int end) {
        this.world = world;
        this.parent = parent;
        this.name = name;
        set(ACTIVE, active);
        set(ACTIVE_IN_HIERARCHY, active && (parent == null || parent.is(ACTIVE_IN_HIERARCHY)));
        components = end - start == 1 ? all[start] : Arrays.copyOfRange(all, start, end);
        for (int i = start; i < end; i++) {
            if (all[i] instanceof Behaviour behaviour) {
                behaviour.attachTo(this);
            }
        }
    }

    /** The object above all others of a scene. It holds the scene's root, where a destroyed behaviour still finds that. */
    static SceneObject newTop(Root root) {
        return new SceneObject(root.world(), null, "", true, new Object[] {root}, 0, 1);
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
        return parent == null || parent.parent == null ? null : parent;
    }

    /** A copy of the list of children, oldest first. */
    public List<SceneObject> children() {
        List<SceneObject> all = new ArrayList<>();
        for (SceneObject child = firstChild(); child != null; child = child.next) {
            if (!child.isEarly()) {
                all.add(child);
            }
        }
        return Collections.unmodifiableList(all);
    }

    /** The object at a path below this one, or null. Of siblings with one name, the oldest is found. */
    public @Nullable SceneObject find(String path) {
        SceneObject at = this;
        for (int start = 0; at != null && start <= path.length(); ) {
            int slash = path.indexOf('/', start);
            int end = slash < 0 ? path.length() : slash;
            at = at.children == null ? null : at.children.find(path.substring(start, end));
            at = at != null && at.isEarly() ? at.nextShownWithSameName() : at;
            start = end + 1;
        }
        return at;
    }

    /** The components in file order. The first is the main one. */
    public List<Object> components() {
        return components instanceof Object[] many ? List.of(many) : List.of(components);
    }

    /** The first component of this type or a subtype, or null. */
    public <T> @Nullable T get(Class<T> type) {
        for (int i = 0, count = componentCount(); i < count; i++) {
            if (type.isInstance(component(i))) {
                return type.cast(component(i));
            }
        }
        return null;
    }

    /** This object's own active flag. */
    public boolean isActive() {
        return is(ACTIVE);
    }

    /** Whether this object and all above it are active and not hidden, as its behaviours need in order to update. */
    public boolean isActiveInHierarchy() {
        return is(ACTIVE_IN_HIERARCHY);
    }

    /** Stops the updates of this object and its descendants at once, or resumes them from the next tick. */
    public void setActive(boolean active) {
        if (is(ACTIVE) == active) {
            return;
        }
        set(ACTIVE, active);
        refreshActivity();
    }

    /** Whether the host keeps this object from this client. It then does not update, and its fields are out of date. */
    public boolean isHidden() {
        return networkState instanceof SharedObject shared && shared.isHidden();
    }

    /** The player who owns this object, or null where the host has it. */
    public @Nullable Player owner() {
        return networkState instanceof SharedObject shared ? shared.owner() : null;
    }

    /**
     * Removes this object and its descendants at the end of this tick or, between ticks, the next. Only the host can
     * destroy a shared object, which then goes on every peer.
     */
    public void destroy() {
        if (!is(DOOMED | DESTROYED) && world.peer().mayDestroy(this)) {
            set(DOOMED, true);
            world.removals.add(this);
        }
    }

    /** Whether the object has been removed. Still false between {@link #destroy()} and the end of the tick. */
    public boolean isDestroyed() {
        return is(DESTROYED);
    }

    @Override
    public String toString() {
        return path();
    }

    /** Whether it, or an object above it, is to be removed at the end of this tick. */
    boolean isDoomed() {
        SceneObject at = this;
        while (at != null && !at.is(DOOMED)) {
            at = at.parent;
        }
        return at != null;
    }

    /** The root of the scene that it is in, or was in when it was destroyed. */
    Root sceneRoot() {
        SceneObject at = this;
        while (at.parent != null) {
            at = at.parent;
        }
        return (Root) at.components;
    }

    void moveTo(SceneObject holder) {
        Objects.requireNonNull(Objects.requireNonNull(parent).children).remove(this);
        parent = holder;
        holder.append(this);
        refreshActivity();
    }

    /** For an object that started before its world could replay steps. */
    void guardSubscriptions() {
        for (int i = 0; i < componentCount(); i++) {
            if (component(i) instanceof Behaviour behaviour) {
                behaviour.guardSubscriptions();
            }
        }
    }

    /** For a new product: how many the world has made, with it. */
    void setSerial(int productsMade) {
        state |= productsMade << SERIAL_SHIFT;
    }

    /** How many products have been made since this one. It wraps around at 2^28. */
    int ageAt(int productsMade) {
        return (productsMade - (state >>> SERIAL_SHIFT)) & (-1 >>> SERIAL_SHIFT);
    }

    int componentCount() {
        return components instanceof Object[] many ? many.length : 1;
    }

    Object component(int index) {
        return components instanceof Object[] many ? many[index] : components;
    }

    @Nullable
    SceneObject firstChild() {
        return children == null ? null : children.first();
    }

    void append(SceneObject child) {
        if (children == null) {
            children = new Children();
        }
        children.append(child);
    }

    void refreshActivity() {
        for (SceneObject at = this; at != null; at = at.nextWithin(this)) {
            boolean shown = !at.isHidden() && !at.isEarly();
            at.set(
                    ACTIVE_IN_HIERARCHY,
                    at.is(ACTIVE) && shown && (at.parent == null || at.parent.is(ACTIVE_IN_HIERARCHY)));
            for (int i = 0, count = at.componentCount(); i < count; i++) {
                if (at.component(i) instanceof Behaviour behaviour) {
                    behaviour.refreshSubscribers();
                }
            }
        }
    }

    /** Takes this subtree out of the world, and returns whether it was still in it. */
    boolean remove() {
        if (is(DESTROYED) || parent == null) {
            return false;
        }
        Objects.requireNonNull(parent.children).remove(this);
        for (SceneObject at = this; at != null; at = at.nextWithin(this)) {
            at.set(DESTROYED, true);
            if (!world.isClosing()) {
                world.peer().removed(at);
                world.scenes().kept.removed(at);
            }
            for (int i = 0, count = at.componentCount(); i < count; i++) {
                if (at.component(i) instanceof Behaviour behaviour) {
                    behaviour.markDestroyed(world);
                }
            }
        }
        return true;
    }

    /** Runs each {@code onDestroy()} that this removed subtree is still owed. */
    void finishRemoval() {
        for (SceneObject at = this; at != null; at = at.nextWithin(this)) {
            for (int i = 0, count = at.componentCount(); i < count; i++) {
                if (at.component(i) instanceof Behaviour behaviour) {
                    behaviour.finishRemoval(world);
                }
            }
        }
    }

    private boolean is(int anyOfTheseFlags) {
        return (state & anyOfTheseFlags) != 0;
    }

    private void set(int flag, boolean on) {
        state = on ? state | flag : state & ~flag;
    }

    /** On a client: whether its spawn lies ahead of the smoothed past, so that the game is not to find it yet. */
    private boolean isEarly() {
        return networkState instanceof SharedObject shared && shared.isEarly();
    }

    private @Nullable SceneObject nextShownWithSameName() {
        SceneObject at = next;
        while (at != null && (at.isEarly() || !at.name.equals(name))) {
            at = at.next;
        }
        return at;
    }

    /** The object after this one in a parents-first walk of {@code subtree}, which needs no stack. */
    @Nullable
    SceneObject nextWithin(SceneObject subtree) {
        SceneObject child = firstChild();
        if (child != null) {
            return child;
        }
        for (SceneObject at = this; at != null && at != subtree; at = at.parent) {
            if (at.next != null) {
                return at.next;
            }
        }
        return null;
    }
}
