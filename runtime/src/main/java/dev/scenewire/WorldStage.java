package dev.scenewire;

import dev.scenewire.internal.net.Stage;
import dev.scenewire.net.Network;
import org.jspecify.annotations.Nullable;

/** Gives replication the parts of a world that games do not get. */
final class WorldStage implements Stage {
    private final Root root;
    private final World world;

    WorldStage(Root root, World world) {
        this.root = root;
        this.world = world;
    }

    @Override
    public @Nullable Product make(String prefab, @Nullable SceneObject parent) {
        return root.builder().hasPrefab(prefab) ? root.builder().makePrefab(prefab, parent) : null;
    }

    @Override
    public void removeNow(SceneObject object) {
        Removals removals = new Removals();
        removals.add(object);
        removals.finish();
    }

    @Override
    public void refreshActivity(SceneObject object) {
        object.refreshActivity();
    }

    @Override
    public boolean survives(@Nullable Behaviour source, String callback, Throwable failure) {
        return world.survives(source, callback, failure);
    }

    @Override
    public void warn(String message) {
        Log.write(root, Log.Side.FRAMEWORK, Log.Level.WARNING, Network.class, message, null);
    }
}
