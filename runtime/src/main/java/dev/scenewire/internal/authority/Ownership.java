package dev.scenewire.internal.authority;

import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.sync.ChangeDetector;
import dev.scenewire.internal.world.GameHooks;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Owners;
import dev.scenewire.internal.world.SharedObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host's rules for who owns what. */
public final class Ownership {
    private final Hierarchy hierarchy;
    private final Owners owners;
    private final GameHooks hooks;
    private final ChangeDetector detector;
    private final AuthorityListener listener;

    Ownership(
            Hierarchy hierarchy, Owners owners, GameHooks hooks, ChangeDetector detector, AuthorityListener listener) {
        this.hierarchy = hierarchy;
        this.owners = owners;
        this.hooks = hooks;
        this.detector = detector;
        this.listener = listener;
    }

    public void give(SharedObject object, @Nullable PlayerState owner) {
        transfer(withDescendants(object), owner);
    }

    public void request(SharedObject object, PlayerState asker) {
        if (object.owner() != asker && hooks.grantsOwnership(object, asker)) {
            give(object, asker);
        }
    }

    /** Gives back an object, and those of its descendants that have the same owner. */
    public void release(SharedObject object, PlayerState owner) {
        transfer(
                withDescendants(object).stream()
                        .filter(each -> each.owner() == owner)
                        .toList(),
                null);
    }

    /** Destroys what goes with a player who has left, and gives the rest back to the host. */
    public void leftBehindBy(PlayerState player) {
        List<SharedObject> kept = new ArrayList<>();
        Map<SharedObject, Boolean> known = new HashMap<>();
        for (SharedObject object : owners.objectsOf(player)) {
            SharedObject parent = hierarchy.parentOf(object);
            if (!goesWith(player, object, known)) {
                kept.add(object);
            } else if (parent == null || !goesWith(player, parent, known)) {
                // Only the topmost: a snapshot taken in its onDestroy() drops descendants that are marked too.
                object.sceneObject.destroy();
            }
        }
        transfer(kept, null);
    }

    /** Sets the owner of an object that has just been spawned, and returns the hooks to run for that. */
    List<Runnable> assign(SharedObject object, @Nullable PlayerState owner) {
        return owner == null ? List.of() : handOver(withDescendants(object), owner);
    }

    /** An object with its descendants from the same scene or prefab. */
    private List<SharedObject> withDescendants(SharedObject top) {
        List<SharedObject> found = new ArrayList<>(List.of(top));
        hierarchy.walkBelow(top, each -> each.isInGroupOf(top) && !each.sceneObject.isDestroyed() && found.add(each));
        return found;
    }

    /** All are handed over before the first hook runs. */
    private void transfer(List<SharedObject> objects, @Nullable PlayerState owner) {
        handOver(objects, owner).forEach(Runnable::run);
    }

    private List<Runnable> handOver(List<SharedObject> objects, @Nullable PlayerState owner) {
        // What the host changed in place while it still had the authority counts.
        objects.forEach(detector::query);
        List<Runnable> announcements = new ArrayList<>();
        for (SharedObject object : objects) {
            PlayerState before = object.owner();
            if (before != owner) {
                owners.set(object, owner);
                listener.ownerChanged(object, before);
                announcements.add(() -> hooks.ownerChanged(object, before));
            }
        }
        return announcements;
    }

    /** Whether an object, or one above it, is destroyed with this owner. The answers are kept, as a chain may be deep. */
    private boolean goesWith(PlayerState owner, SharedObject object, Map<SharedObject, Boolean> known) {
        List<SharedObject> path = new ArrayList<>();
        SharedObject at = object;
        while (at != null && !known.containsKey(at) && !(at.isDestroyedWithOwner() && at.owner() == owner)) {
            path.add(at);
            at = hierarchy.parentOf(at);
        }
        boolean goes = at != null && known.getOrDefault(at, true);
        path.forEach(each -> known.put(each, goes));
        return goes;
    }
}
