package dev.scenewire;

import dev.scenewire.internal.peer.Role;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Player;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The way in to one world and its services. The build generates a subclass with typed accessors for each scene. */
public abstract class Root {
    private final World world;

    /** A root over an empty world, such as a unit test needs. */
    protected Root() {
        this(WorldSettings.defaults());
    }

    /** A root over an empty world that runs with these settings. */
    protected Root(WorldSettings settings) {
        world = new World(settings, Role.offline());
        world.setScene(this, SceneObject.newTop(this));
    }

    /** For generated code: the root of one of a world's scenes. */
    protected Root(World world) {
        this.world = world;
    }

    /** The world that holds this root's objects. It outlives a change of scene, and the root does not. */
    public final World world() {
        return world;
    }

    /** The log, or null where the root has none. */
    public @Nullable Log log() {
        return null;
    }

    /** The memory, or null where the root has none. */
    public @Nullable Memory memory() {
        return null;
    }

    /** The project's instance, or null where it has none. */
    public @Nullable Instance instance() {
        return null;
    }

    /** For generated code: starts a scene in a new world, which is offline, hosts or joins. */
    protected static <R extends Root> R openWorld(LinkedScene<R> scene, WorldSettings settings, Role role) {
        return new World(settings, role).scenes().open(scene);
    }

    /** For generated code: the world's log, which is this one unless an earlier scene has given it another. */
    protected final @Nullable Log shareLog(@Nullable Log fresh) {
        return world.shareLog(fresh);
    }

    /** For generated code: the world's memory, which the first scene that has one makes. */
    protected final Memory shareMemory(String file) {
        return world.shareMemory(file);
    }

    /** The project's texts, in this world's language. */
    public final Translations translations() {
        return world.translations();
    }

    /** For generated code: reads the baked texts of these languages. */
    protected final void loadTexts(String resource, Translations.Language[] languages) {
        world.translations().load(getClass(), resource, List.of(languages));
    }

    /** For generated code: makes and starts a factory's prefab under {@code parent}, or at the top for null. */
    protected final SceneObject createPrefab(String prefab, @Nullable SceneObject parent) {
        SceneObject reused = world.peer().reuse(prefab, parent);
        if (reused != null) {
            return reused;
        }
        WorldAccess.Product product = builder().makePrefab(prefab, parent);
        // A new product starts afresh, also in a restored world.
        boolean restored = world.scenes().setRestored(false);
        try {
            world.peer().start(product);
        } finally {
            world.scenes().setRestored(restored);
        }
        return product.object();
    }

    /** For generated code: makes a factory's prefab, runs {@code setup} on it, shares it and then starts it. */
    protected final SceneObject spawnPrefab(
            String prefab, @Nullable SceneObject parent, @Nullable Player owner, Consumer<SceneObject> setup) {
        SceneObject reused = world.peer().reuse(prefab, parent);
        if (reused != null) {
            return reused;
        }
        boolean restored = world.scenes().setRestored(false);
        try {
            return world.peer().spawnNew(() -> builder().makePrefab(prefab, parent), owner, setup);
        } finally {
            world.scenes().setRestored(restored);
        }
    }

    private SceneBuilder builder() {
        if (world.root() != this) {
            throw new IllegalStateException("The scene of this " + getClass().getSimpleName()
                    + " has ended, so its factories make nothing. Get the present root by world.root(Class).");
        }
        return world.scenes().builder();
    }
}
