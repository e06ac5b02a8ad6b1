package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host's rules for who owns what. */
final class Ownership {
    private final HostSession host;
    private final Hooks hooks;

    Ownership(HostSession host) {
        this.host = host;
        hooks = host.hooks;
    }

    void give(Shareable object, @Nullable Seat owner) {
        transfer(familyOf(object), owner);
    }

    /** Sets the owner of an object that has just been spawned, and returns the hooks to run for that. */
    List<Runnable> assign(Shareable object, @Nullable Seat owner) {
        return owner == null ? List.of() : handOver(familyOf(object), owner);
    }

    /** An object with its descendants from the same scene or prefab. */
    private static List<Shareable> familyOf(Shareable object) {
        List<Shareable> family = new ArrayList<>(List.of(object));
        for (int i = 0; i < family.size(); i++) {
            for (Shareable child : family.get(i).object().children()) {
                if (child.tree == object.tree) {
                    family.add(child);
                }
            }
        }
        return family;
    }

    void request(Shareable object, Seat asker) {
        boolean[] granted = {false};
        if (object.owner != asker) {
            hooks.on(object, "onOwnershipRequest", behaviour -> granted[0] |= behaviour.onOwnershipRequest(asker));
        }
        if (granted[0]) {
            give(object, asker);
        }
    }

    /** Gives back an object, and those of its descendants that have the same owner. */
    void release(Shareable object, Seat owner) {
        transfer(familyOf(object).stream().filter(each -> each.owner == owner).toList(), null);
    }

    void leftBehindBy(Seat seat) {
        List<Shareable> kept = new ArrayList<>();
        Map<Shareable, Boolean> known = new HashMap<>();
        for (Shareable object : seat.owned) {
            if (goesWith(seat, object, known)) {
                object.object().destroy();
            } else {
                kept.add(object);
            }
        }
        transfer(kept, null);
    }

    /** All are handed over before the first hook runs. */
    private void transfer(List<Shareable> objects, @Nullable Seat owner) {
        boolean rendering = host.smoother.stepAside();
        handOver(objects, owner).forEach(Runnable::run);
        host.smoother.standInIf(rendering);
    }

    private List<Runnable> handOver(List<Shareable> objects, @Nullable Seat owner) {

        // What the host changed in place while it still had the authority counts.
        objects.forEach(host.watch::query);
        List<Runnable> announcements = new ArrayList<>();
        for (Shareable object : objects) {
            Seat before = object.owner;
            if (before == owner) {
                continue;
            } else if (before != null && before.guest != null) {
                before.guest.loseObject();
            }
            object.setOwner(owner);
            host.interests.countOwned(object, before, -1);
            host.interests.countOwned(object, owner, 1);
            host.outbox.reowned(object);
            announcements.add(() -> hooks.ownerChanged(object, before));
        }
        return announcements;
    }

    /** Whether an object, or one above it, is destroyed with this owner. The answers are kept, as a chain may be deep. */
    private static boolean goesWith(Seat owner, Shareable object, Map<Shareable, Boolean> known) {
        List<Shareable> path = new ArrayList<>();
        Shareable at = object;
        while (at != null && !known.containsKey(at) && !(at.destroyedWithOwner && at.owner == owner)) {
            path.add(at);
            at = at.object().parent();
        }
        boolean goes = at != null && known.getOrDefault(at, true);
        path.forEach(each -> known.put(each, goes));
        return goes;
    }
}
