package dev.scenewire;

import dev.scenewire.internal.BakedScene;
import dev.scenewire.internal.LoadedScene;
import dev.scenewire.internal.Wiring;
import dev.scenewire.internal.peer.Role;
import dev.scenewire.internal.world.WorldAccess;
import dev.scenewire.net.Player;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The way in to one world and its services. The build generates a subclass with typed accessors for each scene. */
public abstract class Root {
    private final World world;
    private @Nullable SceneBuilder builder;
    private final Translations translations = new Translations();

    /** A root over an empty world, such as a unit test needs. */
    protected Root() {
        this(WorldSettings.defaults());
    }

    /** A root over an empty world that runs with these settings. */
    protected Root(WorldSettings settings) {
        this(settings, Role.offline());
    }

    /** For generated code: a root whose world is offline, hosts or joins. */
    protected Root(WorldSettings settings, Role role) {
        world = new World(this, Objects.requireNonNull(settings, "settings"), role);
    }

    /** The world that holds this root's objects. */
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

    /** For generated code: makes the scene's objects, sets their fields and opens the transport, but starts nothing. */
    protected final LoadedScene loadScene(String resource, long fingerprint, Wiring... wiring) {
        BakedScene scene = BakedScene.load(getClass(), resource, fingerprint, wiring);
        builder = new SceneBuilder(this, scene);
        return builder.buildScene();
    }

    /** The project's texts, in this world's language. */
    public final Translations translations() {
        return translations;
    }

    /** For generated code: reads the baked texts of these languages. */
    protected final void loadTexts(String resource, Translations.Language[] languages) {
        translations.load(this, resource, List.of(languages));
    }

    /** For generated code: makes and starts a factory's prefab under {@code parent}, or at the top for null. */
    protected final SceneObject createPrefab(String prefab, @Nullable SceneObject parent) {
        SceneObject reused = world.peer().reuse(prefab, parent);
        if (reused != null) {
            return reused;
        }
        WorldAccess.Product product = builder().makePrefab(prefab, parent);
        world.peer().start(product);
        return product.object();
    }

    /** For generated code: makes a factory's prefab, runs {@code setup} on it, shares it and then starts it. */
    protected final SceneObject spawnPrefab(
            String prefab, @Nullable SceneObject parent, @Nullable Player owner, Consumer<SceneObject> setup) {
        SceneObject reused = world.peer().reuse(prefab, parent);
        return reused != null
                ? reused
                : world.peer().spawnNew(() -> builder().makePrefab(prefab, parent), owner, setup);
    }

    final SceneBuilder builder() {
        return Objects.requireNonNull(builder, "no scene is loaded");
    }
}
