package dev.scenewire.internal.world;

import dev.scenewire.SceneObject;
import org.jspecify.annotations.Nullable;

/**
 * Objects that were made together, from the scene or from one prefab. They are shared together, with ids in a row. A
 * product of one object that is named after its prefab has no group, as most products are like that.
 */
public final class SpawnGroup {
    String prefab;

    /** In the baked order, until the group has its members. */
    SceneObject[] objects;

    /** In the baked order. One that has gone leaves a null. */
    @Nullable
    SharedObject[] members = {};

    long firstObject;
    int replicas;

    public SpawnGroup(String prefab, SceneObject[] objects) {
        this.prefab = prefab;
        this.objects = objects;
    }
}
