package dev.scenewire;

import dev.scenewire.internal.BakedScene;
import dev.scenewire.internal.LoadedScene;
import java.util.List;
import java.util.Map;

/** Hands a freshly built scene's lists of components to the generated root, and starts them when told. */
final class SceneStartup implements LoadedScene {
    private final Root root;
    private final BakedScene scene;
    private final Map<String, List<Object>> lists;

    SceneStartup(Root root, BakedScene scene, Map<String, List<Object>> lists) {
        this.root = root;
        this.scene = scene;
        this.lists = lists;
    }

    @Override
    public <T> T get(String list, Class<T> type) {
        List<Object> members = members(list);
        if (members.size() != 1 || !type.isInstance(members.get(0))) {
            throw scene.damaged("'" + list + "' is not one " + type.getName());
        }
        return type.cast(members.get(0));
    }

    @Override
    public void fill(String list, Object[] array) {
        List<Object> members = members(list);
        try {
            System.arraycopy(members.toArray(), 0, array, 0, Math.min(members.size(), array.length));
        } catch (ArrayStoreException wrongType) {
            throw scene.damaged("'" + list + "' holds a component of another type");
        }
    }

    @Override
    public void construct(String list) {
        root.world().beginTransaction();
        try {
            for (Object component : members(list)) {
                if (component instanceof Behaviour behaviour) {
                    behaviour.construct(root);
                }
            }
        } finally {
            root.world().endTransaction();
        }
    }

    @Override
    public void startInstance(Instance instance) {
        if (instance.isDestroyed()) {
            return;
        }
        root.world().beginTransaction();
        try {
            instance.onInstanceStart();
        } catch (Throwable failure) {
            if (!root.world().survives(instance, "onInstanceStart", failure)) {
                throw failure;
            }
        } finally {
            root.world().endTransaction();
        }
    }

    private List<Object> members(String list) {
        List<Object> members = lists.get(list);
        if (members == null) {
            throw scene.damaged("it has no list '" + list + "'");
        }
        return members;
    }
}
