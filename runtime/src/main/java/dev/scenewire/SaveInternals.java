package dev.scenewire;

import dev.scenewire.internal.SavedLayout;
import dev.scenewire.internal.snapshot.SaveAccess;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives saves the parts of a world that games do not get. */
final class SaveInternals implements SaveAccess {
    private final World world;

    SaveInternals(World world) {
        this.world = world;
    }

    @Override
    public SceneObject top() {
        return world.top();
    }

    @Override
    public SavedLayout sceneLayout() {
        return world.scenes().builder().baked().savedScene();
    }

    @Override
    public @Nullable SavedLayout prefabLayout(String name) {
        return world.scenes().savedPrefab(name);
    }

    @Override
    public String productName(String scene, String prefab) {
        return world.scenes().productName(scene, prefab);
    }

    @Override
    public List<SceneObject> doomed() {
        return world.removals.waiting();
    }

    @Override
    public int ageOf(SceneObject product) {
        return product.ageAt(world.scenes().productsMade);
    }

    @Override
    public void keep(SceneObject product) {
        world.scenes().kept.add(product);
    }

    @Override
    public void requireFitsScene(SceneObject product) {
        if (!world.scenes().builder().has(world.peer().prefabOf(product))) {
            KeptObjects.requireUnbound(product);
        }
    }

    @Override
    public long rankOf(Behaviour behaviour, int list) {
        return subscribers(list).rankOf(behaviour);
    }

    @Override
    public void reorder(int list, List<Behaviour> first) {
        subscribers(list).moveToFront(first);
    }

    private Subscribers subscribers(int list) {
        return list == 0 ? world.updates : list == 1 ? world.fixedUpdates : world.preRenders;
    }
}
