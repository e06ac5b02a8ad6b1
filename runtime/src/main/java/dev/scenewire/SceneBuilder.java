package dev.scenewire;

import dev.scenewire.internal.BakedScene;
import dev.scenewire.internal.LoadedScene;
import dev.scenewire.internal.SceneInput;
import dev.scenewire.internal.net.Stage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the trees of a baked scene into a world's objects: first every component, then every field. */
final class SceneBuilder {
    private final Root root;
    private final World world;
    private final BakedScene scene;
    private final byte[] callbacksByType;

    SceneBuilder(Root root, BakedScene scene) {
        this.root = root;
        this.world = root.world();
        this.scene = scene;
        callbacksByType = new byte[scene.types()];
    }

    LoadedScene buildScene() {
        SceneInput input = scene.openScene();
        SceneObject[] objects = build(input, world.top(), true);
        Map<String, List<Object>> lists = new HashMap<>();
        for (int left = input.readCount(); left > 0; left--) {
            lists.put(input.readName(), input.readComponentList());
        }
        scene.describeTo(world.session().catalog());
        world.session().open(objects, scene.name(), scene.content());
        return new SceneStartup(root, scene, lists);
    }

    boolean hasPrefab(String prefab) {
        return scene.hasPrefab(prefab);
    }

    Stage.Product makePrefab(String prefab, @Nullable SceneObject parent) {
        if (world.isClosed()) {
            throw new IllegalStateException("Cannot create '" + prefab + "' in a closed world");
        }
        if (parent != null && parent.world() != world) {
            throw new IllegalArgumentException(parent + " belongs to another world");
        }
        if (parent != null && parent.isDestroyed() && !world.isClosing()) {
            throw new IllegalArgumentException("Cannot create '" + prefab + "' under " + parent + ": it is destroyed");
        }
        SceneObject holder = parent == null ? world.top() : parent;
        SceneInput input = scene.openPrefab(prefab);
        SceneObject[] objects = build(input, holder, false);
        SceneObject product = objects[0];
        List<Object> startOrder = input.readComponentList();
        world.session().adopt(prefab, objects);
        // An onDestroy() that respawns must not keep a closing world alive, so its product stays inert.
        if (world.isClosing()) {
            return new Stage.Product(product, () -> {});
        }
        holder.append(product);
        // A spawn's setup runs before the product starts, and may use its root.
        for (Object component : startOrder) {
            if (component instanceof Behaviour behaviour) {
                behaviour.setRoot(root);
            }
        }
        return new Stage.Product(product, () -> SceneStartup.construct(root, startOrder));
    }

    /** Returns the tree's objects. The scene's first stands for {@code holder}, the top of the world. */
    private SceneObject[] build(SceneInput input, SceneObject holder, boolean isScene) {
        SceneObject[] objects = new SceneObject[input.readCount()];
        Object[] components = new Object[input.readCount()];

        int made = 0;
        for (int i = 0; i < objects.length; i++) {
            SceneObject parent = i == 0 ? holder : objects[input.readIndex(i)];
            String name = input.readName();
            boolean active = input.readBoolean();
            Object[] own = new Object[input.readIndex(components.length - made + 1)];
            for (int c = 0; c < own.length; c++) {
                own[c] = create(input.readIndex(callbacksByType.length), parent, name);
                components[made++] = own[c];
            }
            SceneObject object = i == 0 && isScene ? holder : new SceneObject(world, name, active, own);
            if (object != holder) {
                object.placeUnder(parent);
            }
            if (i > 0) {
                parent.append(object);
            }
            objects[i] = object;
        }
        if (objects.length == 0 || made != components.length) {
            throw scene.damaged("a tree's counts do not match its objects");
        }
        input.resolveAgainst(objects, components);
        for (int left = input.readCount(); left > 0; left--) {
            int target = input.readIndex(components.length);
            scene.set(input, components[target], objects);
        }
        return objects;
    }

    private Object create(int type, SceneObject parent, String name) {
        Object component = scene.create(type, parent, name);
        if (component instanceof Behaviour behaviour) {
            if (callbacksByType[type] == Callbacks.UNKNOWN) {
                callbacksByType[type] = Callbacks.of(behaviour);
            }
            behaviour.callbacks = callbacksByType[type];
        }
        return component;
    }
}
