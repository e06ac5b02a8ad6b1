package dev.scenewire.internal.authority;

import dev.scenewire.SceneObject;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.world.Directory;
import dev.scenewire.internal.world.Hierarchy;
import dev.scenewire.internal.world.SharedObject;

/** Says why a product cannot be spawned. */
final class SpawnChecks {
    private final Hierarchy hierarchy;
    private final Directory directory;
    private final SizeLimits limits;
    private final int maxSpawnedObjects;

    SpawnChecks(Hierarchy hierarchy, Directory directory, SizeLimits limits, int maxSpawnedObjects) {
        this.hierarchy = hierarchy;
        this.directory = directory;
        this.limits = limits;
        this.maxSpawnedObjects = maxSpawnedObjects;
    }

    /** {@code mayWait} says whether the spawn could wait for its parent's. */
    SharedObject requireSpawnable(SceneObject product, boolean mayWait) {
        if (!hierarchy.isInThisWorld(product)) {
            throw refusal(product, "it belongs to another world");
        }
        SharedObject root = hierarchy.obtain(product);
        SceneObject parent = product.parent();
        int count = directory.spawnedCount() + root.groupSize();
        if (product.isDestroyed()) {
            throw refusal(product, "it is destroyed");
        } else if (root.wasShared()) {
            throw refusal(product, "it is shared already");
        } else if (!root.isGroupRoot()) {
            throw refusal(product, "it is part of a factory's product; spawn the whole");
        } else if (parent != null && !hierarchy.isShared(parent) && !mayWait) {
            throw refusal(product, "its parent is not shared; spawn that first");
        } else if (limits.areEnforced() && count > maxSpawnedObjects) {
            throw new IllegalStateException("Spawning " + product + " would make " + count + " spawned objects, and the"
                    + " limit is " + maxSpawnedObjects + ". Raise maxSpawnedObjects on every peer.");
        }
        directory.requireRoom(root, limits);
        return root;
    }

    private static IllegalArgumentException refusal(SceneObject product, String obstacle) {
        return new IllegalArgumentException("Cannot spawn " + product + ": " + obstacle);
    }
}
