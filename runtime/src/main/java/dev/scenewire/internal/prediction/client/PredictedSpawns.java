package dev.scenewire.internal.prediction.client;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.schema.Catalog;
import dev.scenewire.internal.schema.Schema;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.Owners;
import dev.scenewire.internal.world.Replicas;
import dev.scenewire.internal.world.SharedObject;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The objects that this client's simulation has spawned, until the host's spawns take them over or turn out not to come. */
public final class PredictedSpawns {
    /** A correction may move a spawn by a few steps, and it is still the same one. */
    private static final int TOLERANCE_STEPS = 3;

    /** No honest host announces this many between two lists. */
    private static final int MOST_TAKEOVERS = 65_536;

    private static final class Spawn {
        final SharedObject root;

        /** The step that last made it. */
        long step;

        /** Whether a replay has gone back to before it, or to a state that lacks it, and has not made it again. */
        boolean undone;

        Spawn(SharedObject root, long step) {
            this.root = root;
            this.step = step;
        }
    }

    private final WorldAccess world;
    private final Catalog catalog;
    private final Hierarchy hierarchy;
    private final Replicas replicas;
    private final Owners owners;
    private final CallbackFailures failures;
    private final Predictor predictor;
    private final Membership membership;
    private final List<Spawn> spawns = new ArrayList<>();

    /** What the running replay has made and not spawned. */
    private final Map<SceneObject, WorldAccess.Product> unstarted = new LinkedHashMap<>();

    /** The step of each spawn that the host has announced, by the id of its root. */
    private final Map<Long, Long> takeovers = new HashMap<>();

    PredictedSpawns(
            WorldAccess world,
            Catalog catalog,
            Hierarchy hierarchy,
            Replicas replicas,
            Owners owners,
            CallbackFailures failures,
            Predictor predictor,
            Membership membership) {
        this.predictor = predictor;
        this.membership = membership;
        this.world = world;
        this.catalog = catalog;
        this.hierarchy = hierarchy;
        this.replicas = replicas;
        this.owners = owners;
        this.failures = failures;
    }

    /** The product that an earlier run of the steps made for the same purpose, if there is one. */
    public @Nullable SceneObject reuse(String prefab, @Nullable SceneObject parent) {
        Predicted maker = predictor.current();
        long step = world.steps().number();
        Spawn spawn = maker != null && maker.maySpawn() ? nearest(prefab, parent, step, each -> each.undone) : null;
        if (spawn == null) {
            return null;
        }
        spawn.undone = false;
        if (!replicas.phase().replaying && step - spawn.step > TOLERANCE_STEPS) {
            // It is an earlier shot's, which a replay has taken back. The next expire() drops its entry.
            spawn.step = Long.MIN_VALUE;
            remove(spawn.root.sceneObject);
            return null;
        }
        spawn.step = step;
        return spawn.root.sceneObject;
    }

    /** Sets a product up and starts it, as a spawn that the host has yet to confirm. */
    public void spawnNew(WorldAccess.Product product, @Nullable PlayerState owner, Consumer<SceneObject> setup) {
        boolean added = false;
        try {
            setup.accept(product.object());
            added = add(product.object(), owner);
        } finally {
            if (added) {
                predictor.outsideStep(product::start);
            } else {
                remove(product.object());
            }
        }
    }

    /** The same for a product that has been made already. */
    public void spawn(SceneObject product, @Nullable PlayerState owner) {
        SharedObject root = hierarchy.obtain(product);
        if (root.isProvisional() || root.wasShared()) {
            return;
        }
        WorldAccess.Product waiting = unstarted.remove(product);
        if (!add(product, owner)) {
            remove(product);
        } else if (waiting != null) {
            predictor.outsideStep(waiting::start);
        }
    }

    /** For a product that a replay makes. Unless it is spawned it is an effect, which the step has had already. */
    public void startIfSpawned(WorldAccess.Product product) {
        unstarted.put(product.object(), product);
    }

    /** Makes a predicted spawn the group that the host has spawned, and returns its root. Null if none fits. */
    public @Nullable SharedObject takeOver(
            String prefab, @Nullable SceneObject parent, long firstObject, Consumer<SharedObject> share) {
        Long step = takeovers.isEmpty() ? null : takeovers.remove(firstObject);
        Spawn spawn = step == null ? null : nearest(prefab, parent, step, each -> each.step <= step + TOLERANCE_STEPS);
        if (spawn == null) {
            return null;
        }
        spawns.remove(spawn);
        spawn.root.forEachMember(object -> {
            object.setProvisional(false);
            owners.set(object, null);
        });
        share.accept(spawn.root);
        spawn.root.forEachMember(membership::shared);
        return spawn.root;
    }

    void readTakeover(Input in) {
        long root = in.readId();
        long step = in.readId();
        if (!spawns.isEmpty() && takeovers.size() < MOST_TAKEOVERS) {
            takeovers.put(root, step);
        }
    }

    /** Call this with each new set. An announced spawn that has not come by then is hidden from this client. */
    void forgetTakeovers() {
        takeovers.clear();
    }

    /** The host's state has none of these spawns, so the replay may make each again. */
    void beginReplay() {
        for (int i = 0; i < spawns.size(); i++) {
            spawns.get(i).undone = true;
        }
    }

    /** Only a spawn from after {@code base} stays undone. An earlier one may still come from an input that is late. */
    void endReplay(long base) {
        if (!unstarted.isEmpty()) {
            unstarted.keySet().forEach(this::remove);
            unstarted.clear();
        }
        for (int i = 0; i < spawns.size(); i++) {
            spawns.get(i).undone &= spawns.get(i).step > base;
        }
    }

    /** Destroys those that the host would have made by now, having run every input up to this step. */
    void expire(long processed) {
        for (int i = 0; i < spawns.size(); i++) {
            if (spawns.get(i).step <= processed - TOLERANCE_STEPS) {
                SharedObject root = spawns.remove(i--).root;
                remove(root.sceneObject);
                root.forEachMember(object -> owners.set(object, null));
                membership.dropDestroyed();
            }
        }
    }

    public boolean isEmpty() {
        return spawns.isEmpty();
    }

    private boolean add(SceneObject product, @Nullable PlayerState owner) {
        Predicted maker = predictor.current();
        SharedObject root = hierarchy.obtain(product);
        if (maker == null || !maker.maySpawn() || !root.isGroupRoot()) {
            return false;
        }
        long step = world.steps().number();
        spawns.add(new Spawn(root, step));
        root.forEachMember(object -> {
            object.setProvisional(true);
            owners.set(object, owner);
            for (Object component : object.sceneObject.components()) {
                Schema schema = catalog.schemaOf(component);
                if (schema != null) {
                    replicas.bindProvisional((Behaviour) component, schema, owner != null && owner.isLocal());
                }
            }
            membership.spawned(object, step);
        });
        return true;
    }

    private void remove(SceneObject object) {
        failures.run(null, "onDestroy", () -> world.removeNow(object));
    }

    private @Nullable Spawn nearest(String prefab, @Nullable SceneObject parent, long step, Predicate<Spawn> eligible) {
        Spawn nearest = null;
        for (Spawn spawn : spawns) {
            SceneObject object = spawn.root.sceneObject;
            if (eligible.test(spawn)
                    && spawn.root.prefab().equals(prefab)
                    && object.parent() == parent
                    && !object.isDestroyed()
                    && (nearest == null || Math.abs(spawn.step - step) < Math.abs(nearest.step - step))) {
                nearest = spawn;
            }
        }
        return nearest;
    }
}
