package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shares factories' products, on the host. In the two-step form a product starts before it is shared, so the calls and the
 * child spawns of its {@code onStart()} wait here for its spawn.
 */
final class Spawner {
    private record ChildSpawn(SceneObject product, @Nullable Seat owner) {}

    /** Its arguments are snapshots, as the game may change them before the spawn. */
    private record HeldCall(Networked behaviour, RemoteCall call, List<Snapshot> arguments, Audience audience) {}

    /** What waits for one product's spawn. */
    static final class Pending {
        private final List<ChildSpawn> children = new ArrayList<>();
        private final List<HeldCall> calls = new ArrayList<>();
        private @Nullable UnsyncedAudit audit;
    }

    private final HostSession host;

    /** Products with a call that cannot wait past this tick, as they may never be spawned. */
    private final List<Pending> due = new ArrayList<>();

    /** How many products are inside their {@code onStart()} or their setup, before their spawn. */
    private int starting;

    /** Where the last call of the running {@code onStart()} was held. Later ones wait behind it, to keep their order. */
    private @Nullable Pending lastHeld;

    Spawner(HostSession host) {
        this.host = host;
    }

    void start(Stage.Product product) {
        beforeSpawn(product.start());
        beginAudit(product.object());
    }

    private void beforeSpawn(Runnable work) {
        starting++;
        try {
            work.run();
        } finally {
            starting--;
            lastHeld = starting == 0 ? null : lastHeld;
        }
    }

    SceneObject spawnNew(Supplier<Stage.Product> factory, @Nullable Seat owner, Consumer<SceneObject> setup) {
        Stage.Product product = factory.get();
        SceneObject object = product.object();
        boolean ready = false;
        try {
            beginAudit(object);
            beforeSpawn(() -> setup.accept(object));
            requireSpawnable(object);
            ready = true;
        } finally {
            if (!ready) {
                object.destroy();
            }
        }
        if (waitsForParent(object, owner)) {
            endAudit(object);
            start(product);
        } else {
            share(object, owner, product.start());
        }
        return object;
    }

    void spawn(SceneObject product, @Nullable Seat owner) {
        requireSpawnable(product);
        if (!waitsForParent(product, owner)) {
            share(product, owner, () -> {});
        }
    }

    /**
     * Keeps a call of an {@code onStart()} that other peers could not follow yet, because it is made on or with a product
     * that is not shared. Returns whether it did. A broadcast then still runs on the host at once.
     */
    boolean hold(Networked behaviour, RemoteCall call, @Nullable Object[] values, Audience audience) {
        if (starting == 0 || !host.isOnline() || call.kind == RemoteCall.Kind.HOST || call.overridden) {
            return false;
        }
        List<Snapshot> arguments = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            arguments.add(host.watch.snapshots.take(call.parameters[i], values[i]));
        }
        Optional<Shareable> awaited = Stream.concat(
                        Stream.of(behaviour), arguments.stream().flatMap(each -> each.references().stream()))
                .filter(Objects::nonNull)
                .map(Referrers::targetOf)
                .flatMap(target -> target instanceof Shareable object && !object.tree().shared
                        ? Stream.of(object)
                        : Stream.empty())
                .findFirst();
        Pending pending =
                awaited.map(Spawner::pendingOf).orElse(lastHeld == null || lastHeld.calls.isEmpty() ? null : lastHeld);
        if (pending == null) {
            return false;
        }
        lastHeld = pending;
        pending.calls.add(new HeldCall(behaviour, call, arguments, audience));
        due.add(pending);
        if (call.kind == RemoteCall.Kind.BROADCAST && audience.includes(host.local)) {
            host.within(host.local, host.everyone, () -> behaviour.scenewire$run(call.index, values));
        }
        return true;
    }

    /**
     * At the end of a tick, delivers the held calls that someone is waiting for. A broadcast on an unspawned product stays
     * held: the host has run it, and no client has the product.
     */
    void releaseOverdue() {
        for (int i = 0; i < due.size(); i++) {
            List<HeldCall> calls = due.get(i).calls;
            Predicate<HeldCall> overdue =
                    held -> held.call.kind == RemoteCall.Kind.OWNER || held.behaviour.replica != null;
            List<HeldCall> released = calls.stream().filter(overdue).toList();
            calls.removeIf(overdue);
            released.forEach(this::release);
        }
        due.clear();
    }

    private boolean waitsForParent(SceneObject product, @Nullable Seat owner) {
        SceneObject parent = product.parent();
        if (parent == null || host.directory.holds(parent)) {
            return false;
        }
        pendingOf(parent).children.add(new ChildSpawn(product, owner));
        return true;
    }

    private void share(SceneObject product, @Nullable Seat owner, Runnable start) {
        Tree tree = Shareable.of(product).tree();
        endAudit(product);
        Pending pending = tree.pending;
        tree.pending = null;
        host.directory.share(tree);
        tree.forEachObject(object -> {
            if (object.object().isDestroyed()) {
                host.directory.forget(object);
            }
        });
        Shareable.of(product).destroyedWithOwner = true;
        host.outbox.spawned(tree);
        List<Runnable> ownerHooks = host.ownership.assign(product, owner);
        start.run();
        if (pending != null) {
            pending.children.forEach(this::spawnChild);
            List<HeldCall> calls = List.copyOf(pending.calls);
            pending.calls.clear();
            calls.forEach(this::release);
        }
        ownerHooks.forEach(Runnable::run);
        tree.forEachObject(host.hooks::spawned);
    }

    private void spawnChild(ChildSpawn child) {
        if (!child.product.isDestroyed() && !Shareable.of(child.product).tree().shared) {
            Seat owner = child.owner != null && child.owner.connected ? child.owner : null;
            host.hooks.run(null, "Spawning " + child.product, () -> spawn(child.product, owner));
        }
    }

    private void release(HeldCall held) {
        host.hooks.run(held.behaviour, held.call.name, () -> {
            @Nullable Object[] values = new Object[held.arguments.size()];
            Arrays.setAll(values, i -> held.arguments.get(i).restore(held.call.parameters[i]));
            Replica replica = held.behaviour.replica;
            if (replica != null && !replica.object.gone) {
                host.deliverHeld(replica, held.call, values, held.audience);
            } else if (held.call.kind == RemoteCall.Kind.OWNER
                    && !held.behaviour.behaviour().isDestroyed()) {
                held.behaviour.scenewire$run(held.call.index, values);
            }
        });
    }

    private void beginAudit(SceneObject product) {
        Tree tree = host.settings.audit() ? Shareable.of(product).tree() : null;
        if (tree != null && !tree.shared) {
            pendingOf(product).audit = new UnsyncedAudit(tree);
        }
    }

    private void endAudit(SceneObject product) {
        Pending pending = Shareable.of(product).tree().pending;
        if (pending != null && pending.audit != null) {
            pending.audit.report(host);
        }
    }

    private static Pending pendingOf(Shareable object) {
        Tree tree = object.tree();
        if (tree.pending == null) {
            tree.pending = new Pending();
        }
        return tree.pending;
    }

    private void requireSpawnable(SceneObject product) {
        Tree tree = Shareable.of(product).tree();
        SceneObject parent = product.parent();
        String obstacle = null;
        if (product.world().network() != host) {
            obstacle = "it belongs to another world";
        } else if (product.isDestroyed()) {
            obstacle = "it is destroyed";
        } else if (tree.shared) {
            obstacle = "it is shared already";
        } else if (!tree.startsAt(product)) {
            obstacle = "it is part of a factory's product; spawn the whole";
        } else if (parent != null && !host.directory.holds(parent) && starting == 0) {
            obstacle = "its parent is not shared; spawn that first";
        }
        if (obstacle != null) {
            throw new IllegalArgumentException("Cannot spawn " + product + ": " + obstacle);
        }
        int count = host.directory.spawnedCount() + tree.objects.length;
        if (host.isOnline() && count > host.settings.maxSpawnedObjects()) {
            throw new IllegalStateException("Spawning " + product + " would make " + count + " spawned objects, and the"
                    + " limit is " + host.settings.maxSpawnedObjects() + ". Raise maxSpawnedObjects on every peer.");
        }
        host.requireRoom(tree);
    }
}
