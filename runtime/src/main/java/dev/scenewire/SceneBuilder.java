package dev.scenewire;

import dev.scenewire.internal.BakedScene;
import dev.scenewire.internal.LoadedScene;
import dev.scenewire.internal.SceneInput;
import dev.scenewire.internal.TreeLayout;
import dev.scenewire.internal.schema.SceneContent;
import dev.scenewire.internal.world.SpawnGroup;
import dev.scenewire.internal.world.WorldAccess;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the trees of a baked scene into a world's objects: first every component, then every field. */
final class SceneBuilder {
    private static final byte UNKNOWN = -1;

    private static final class Product implements WorldAccess.Product {
        private final SceneObject object;
        private final Object[] components;
        private final int[] startOrder;

        Product(SceneObject object, Object[] components, int[] startOrder) {
            this.object = object;
            this.components = components;
            this.startOrder = startOrder;
        }

        @Override
        public SceneObject object() {
            return object;
        }

        @Override
        public void start() {
            for (int number : startOrder) {
                if (components[number] instanceof Behaviour behaviour) {
                    behaviour.construct(object.world().root());
                }
            }
        }
    }

    private final World world;
    private final BakedScene scene;
    private final byte[] callbacksByType;
    private boolean anySimulates;

    SceneBuilder(World world, BakedScene scene) {
        this.world = world;
        this.scene = scene;
        callbacksByType = new byte[scene.types()];
        Arrays.fill(callbacksByType, UNKNOWN);
    }

    SceneContent content() {
        return scene;
    }

    BakedScene baked() {
        return scene;
    }

    boolean has(String prefab) {
        return scene.prefab(prefab) != null;
    }

    /** Makes the scene's objects under a new top. The world hears nothing of them. */
    LoadedScene buildScene(Root root, SceneObject top) {
        TreeLayout layout = scene.decodeScene();
        SceneObject[] objects = new SceneObject[layout.names.length];
        // The scene's first object stands for the top of the world.
        objects[0] = top;
        SceneInput input = build(layout, top, objects, new Object[layout.types.length]);
        Map<String, List<Object>> lists = new HashMap<>();
        for (int left = input.readCount(); left > 0; left--) {
            lists.put(input.readName(), input.readComponentList());
        }
        group(layout.name, objects);
        return new SceneStartup(root, scene, lists);
    }

    WorldAccess.Product makePrefab(String prefab, @Nullable SceneObject parent) {
        WorldAccess.Product product = makeIfKnown(prefab, prefab, parent);
        if (product == null) {
            throw scene.damaged("it has no prefab '" + prefab + "'");
        }
        return product;
    }

    /** Null where no factory has that prefab. Other peers and saves know the product's prefab by {@code name}. */
    WorldAccess.@Nullable Product makeIfKnown(String prefab, String name, @Nullable SceneObject parent) {
        TreeLayout layout = scene.prefab(prefab);
        if (layout == null) {
            return null;
        }
        requireMayCreate(prefab, parent);
        SceneObject holder = parent == null || (parent.isDestroyed() && !world.isClosing()) ? world.top() : parent;
        SceneObject[] objects = new SceneObject[layout.names.length];
        Object[] components = new Object[layout.types.length];
        int[] startOrder = layout.startOrder(build(layout, holder, objects, components));
        if (objects.length > 1 || !layout.names[0].equals(name)) {
            group(name, objects);
        }
        // An onDestroy() that respawns must not keep a closing world alive, so its product stays inert.
        if (world.isClosing()) {
            return new Product(objects[0], components, new int[0]);
        }
        // Only now, so that a half-made prefab stays out of the world.
        holder.append(objects[0]);
        objects[0].setSerial(++world.scenes().productsMade);
        if (world.scenes().wouldEnd(parent)) {
            return new Product(objects[0], components, new int[0]);
        }
        addToSimulation(objects[0]);
        // A spawn's setup runs before the product starts, and may use its root.
        for (int number : startOrder) {
            if (components[number] instanceof Behaviour behaviour) {
                behaviour.setRoot(world.root());
            }
        }
        return new Product(objects[0], components, startOrder);
    }

    private void requireMayCreate(String prefab, @Nullable SceneObject parent) {
        if (world.isClosed()) {
            throw new IllegalStateException("Cannot create '" + prefab + "' in a closed world");
        } else if (parent != null && parent.world() != world) {
            throw new IllegalArgumentException(parent + " belongs to another world");
        } else if (parent != null
                && parent.isDestroyed()
                && !world.isClosing()
                && !world.scenes().wouldEnd(parent)) {
            throw new IllegalArgumentException("Cannot create '" + prefab + "' under " + parent + ": it is destroyed");
        }
    }

    /** Fills the two arrays, and returns a cursor at what follows the tree. */
    private SceneInput build(TreeLayout layout, SceneObject holder, SceneObject[] objects, Object[] components) {
        for (int i = 0; i < objects.length; i++) {
            SceneObject parent = i == 0 ? holder : objects[layout.parents[i]];
            int start = layout.firstComponents[i];
            int end = layout.firstComponents[i + 1];
            for (int c = start; c < end; c++) {
                components[c] = create(layout.types[c], parent, layout.names[i]);
            }
            if (objects[i] == null) {
                objects[i] = new SceneObject(world, parent, layout.names[i], layout.active[i], components, start, end);
            }
            if (i > 0) {
                parent.append(objects[i]);
            }
        }
        SceneInput input = layout.openAssignments(objects, components);
        for (int left = input.readCount(); left > 0; left--) {
            scene.set(input, components[input.readIndex(components.length)], objects);
        }
        return input;
    }

    private Object create(int type, SceneObject parent, String name) {
        Object component = scene.create(type, parent, name);
        if (component instanceof Behaviour behaviour) {
            if (callbacksByType[type] == UNKNOWN) {
                callbacksByType[type] = (byte) Callbacks.of(behaviour);
                anySimulates |= (callbacksByType[type] & Callbacks.SIMULATE) != 0;
            }
            behaviour.setCallbacks(callbacksByType[type]);
        }
        return component;
    }

    /** For a scene or a product that this has just made. */
    void addToSimulation(SceneObject top) {
        for (SceneObject at = top; anySimulates && at != null; at = at.nextWithin(top)) {
            for (int c = 0; c < at.componentCount(); c++) {
                if (at.component(c) instanceof Behaviour behaviour && behaviour.simulates()) {
                    world.peer().simulation().add(at, c);
                }
            }
        }
    }

    private static void group(String prefab, SceneObject[] objects) {
        SpawnGroup group = new SpawnGroup(prefab, objects);
        for (SceneObject object : objects) {
            object.networkState = group;
        }
    }
}
