package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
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
        List<Shareable> family = new ArrayList<>(List.of(object));
        for (int i = 0; i < family.size(); i++) {
            for (Shareable child : family.get(i).object().children()) {
                if (child.tree == object.tree) {
                    family.add(child);
                }
            }
        }
        transfer(family, owner);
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
        transfer(
                owner.owned.stream()
                        .filter(each -> each.tree == object.tree && isWithin(each, above -> above == object))
                        .toList(),
                null);
    }

    void leftBehindBy(Seat seat) {
        List<Shareable> kept = new ArrayList<>();
        for (Shareable object : seat.owned) {
            if (isWithin(object, above -> above.destroyedWithOwner && above.owner == seat)) {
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
        announcements.forEach(Runnable::run);
        host.smoother.standInIf(rendering);
    }

    private static boolean isWithin(Shareable object, Predicate<Shareable> test) {
        for (SceneObject at = object.object(); at != null; at = at.parent()) {
            if (test.test(at)) {
                return true;
            }
        }
        return false;
    }
}
