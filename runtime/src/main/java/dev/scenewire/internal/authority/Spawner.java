package dev.scenewire.internal.authority;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.player.Audience;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.GameHooks;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shares factories' products. In the two-step form a product starts before it is shared, so the calls and the child spawns
 * of its {@code onStart()} wait for its spawn.
 */
public final class Spawner {
    private record ChildSpawn(SharedObject root, @Nullable PlayerState owner) {}

    private final Hierarchy hierarchy;
    private final Directory directory;
    private final GameHooks hooks;
    private final CallbackFailures failures;
    private final Ownership ownership;
    private final SpawnChecks checks;
    private final HeldCalls heldCalls;
    private final @Nullable UnsyncedAudit audit;
    private final AuthorityListener listener;

    /** By the root of the product that they wait for. */
    private final Map<SharedObject, List<ChildSpawn>> waitingChildren = new HashMap<>();

    /** How many products are inside their {@code onStart()} or their setup, before their spawn. */
    private int starting;

    Spawner(
            Hierarchy hierarchy,
            Directory directory,
            GameHooks hooks,
            CallbackFailures failures,
            Ownership ownership,
            SpawnChecks checks,
            HeldCalls heldCalls,
            @Nullable UnsyncedAudit audit,
            AuthorityListener listener) {
        this.hierarchy = hierarchy;
        this.directory = directory;
        this.hooks = hooks;
        this.failures = failures;
        this.ownership = ownership;
        this.checks = checks;
        this.heldCalls = heldCalls;
        this.audit = audit;
        this.listener = listener;
    }

    /** Starts a product that may be spawned later. */
    public void start(WorldAccess.Product product) {
        starting++;
        try {
            product.start();
        } finally {
            endStart();
        }
        beginAudit(product.object());
    }

    /** Runs {@code setup} on a product, shares it and then starts it. */
    public void spawnNew(WorldAccess.Product product, @Nullable PlayerState owner, Consumer<SceneObject> setup) {
        SceneObject object = product.object();
        SharedObject root = null;
        try {
            beginAudit(object);
            setUp(object, setup);
            root = checks.requireSpawnable(object, starting > 0);
        } finally {
            if (root == null) {
                object.destroy();
            }
        }
        if (waitsForParent(root, owner)) {
            endAudit(root);
            start(product);
        } else {
            share(root, owner, product);
        }
    }

    public void spawn(SceneObject product, @Nullable PlayerState owner) {
        SharedObject root = checks.requireSpawnable(product, starting > 0);
        if (!waitsForParent(root, owner)) {
            share(root, owner, null);
        }
    }

    /** Whether a call that is made now might have to wait for a spawn. */
    public boolean mayHold(RemoteCall call) {
        return starting > 0 && call.kind != RemoteCall.Kind.HOST && !call.isOverridden();
    }

    /** Keeps a call that clients could not follow yet, and returns whether it did. */
    public boolean hold(Behaviour behaviour, Arguments arguments, Audience audience) {
        return mayHold(arguments.call()) && heldCalls.hold(behaviour, arguments, audience);
    }

    public void releaseOverdueCalls() {
        heldCalls.releaseOverdue();
    }

    /** Drops what waited for an object that has been removed without being spawned. */
    public void forget(SharedObject object) {
        waitingChildren.remove(object);
        heldCalls.forget(object);
        if (audit != null) {
            audit.forget(object);
        }
    }

    private void setUp(SceneObject object, Consumer<SceneObject> setup) {
        starting++;
        try {
            setup.accept(object);
        } finally {
            endStart();
        }
    }

    private void endStart() {
        if (--starting == 0) {
            heldCalls.endStart();
        }
    }

    private boolean waitsForParent(SharedObject root, @Nullable PlayerState owner) {
        SharedObject parent = hierarchy.parentOf(root);
        if (parent == null || parent.isShared()) {
            return false;
        }
        waitingChildren
                .computeIfAbsent(parent.groupRoot(), unused -> new ArrayList<>())
                .add(new ChildSpawn(root, owner));
        return true;
    }

    private void share(SharedObject root, @Nullable PlayerState owner, WorldAccess.@Nullable Product unstarted) {
        endAudit(root);
        directory.share(root);
        root.forEachMember(object -> {
            if (object.sceneObject.isDestroyed()) {
                directory.forget(object);
            }
        });
        root.setDestroyedWithOwner(true);
        listener.spawned(root);
        List<Runnable> ownerHooks = ownership.assign(root, owner);
        if (unstarted != null) {
            unstarted.start();
        }
        List<ChildSpawn> children = waitingChildren.remove(root);
        if (children != null) {
            children.forEach(this::spawnChild);
        }
        heldCalls.release(root);
        ownerHooks.forEach(Runnable::run);
        root.forEachMember(hooks::spawned);
    }

    private void spawnChild(ChildSpawn child) {
        if (!child.root.sceneObject.isDestroyed() && !child.root.wasShared()) {
            PlayerState owner = child.owner != null && child.owner.isConnected() ? child.owner : null;
            failures.run(null, "Spawning " + child.root, () -> spawn(child.root.sceneObject, owner));
        }
    }

    private void beginAudit(SceneObject product) {
        if (audit != null && !hierarchy.obtain(product).wasShared()) {
            audit.begin(hierarchy.obtain(product));
        }
    }

    private void endAudit(SharedObject root) {
        if (audit != null) {
            audit.report(root);
        }
    }
}
