package dev.scenewire.internal.world;

import dev.scenewire.SceneObject;

/** Names a product's prefab without giving the product a {@link SharedObject}, which most local ones never need. */
public final class ProductNames {
    private ProductNames() {}

    public static String prefabOf(WorldAccess world, SceneObject product) {
        Object state = world.networkStateOf(product);
        if (state instanceof SharedObject shared) {
            return shared.prefab();
        }
        return state instanceof SpawnGroup group ? group.prefab : product.name();
    }
}
