package dev.scenewire;

import dev.scenewire.internal.LoadedScene;
import dev.scenewire.internal.SavedLayout;
import dev.scenewire.internal.SceneBound;
import dev.scenewire.internal.schema.SceneContent;
import dev.scenewire.internal.snapshot.SavedClasses;
import dev.scenewire.internal.snapshot.Source;
import dev.scenewire.internal.wire.References;
import dev.scenewire.internal.world.WorldAccess;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loads a world's scenes, and replaces one with the next.
 *
 * <ol>
 *   <li>The next scene is built beside the present one, so that a failure changes nothing.
 *   <li>Kept objects move to the top, and all else is destroyed.
 *   <li>The next scene takes over the kept objects, is shared and starts.
 * </ol>
 */
final class Scenes {
    /** In a product's prefab name, this follows the scene whose factory made it, where that is an earlier one. */
    private static final char ORIGIN_END = '|';

    /** A scene whose objects exist, and that is not in the world yet. */
    static final class Built<R extends Root> {
        final LinkedScene<R> scene;
        final R root;
        final SceneObject top;
        final LoadedScene lists;

        Built(World world, LinkedScene<R> scene, SceneBuilder builder) {
            this.scene = scene;
            root = scene.newRoot(world);
            top = SceneObject.newTop(root);
            lists = builder.buildScene(root, top);
            scene.bind(root, lists);
        }

        void start() {
            scene.start(root, lists);
        }
    }

    final KeptObjects kept = new KeptObjects();
    final SceneHolds holds = new SceneHolds();
    final Event<Root> changed = new Event<>();

    /** It numbers the products, and may wrap around. */
    int productsMade;

    private final World world;

    /** By the scene's name: the present one, and those that kept objects came from. */
    private final Map<String, SceneBuilder> builders = new HashMap<>();

    private @Nullable LinkedScene<?> current;
    private @Nullable SceneBuilder builder;
    private @Nullable LinkedScene<?> next;
    private boolean opening;
    private boolean restored;
    private boolean unloading;
    private boolean keptAreGuarded;

    Scenes(World world) {
        this.world = world;
    }

    /** Loads the first scene, opens the transport and starts the scene. */
    <R extends Root> R open(LinkedScene<R> scene) {
        Source save = world.peer().isHost() ? world.settings().restoreSource() : null;
        opening = true;
        try {
            return save == null ? openAfresh(scene) : world.saves().open(scene, save);
        } catch (SaveException unfit) {
            if (restored) {
                world.saves().abandon();
            }
            throw unfit;
        } finally {
            opening = false;
            world.takeRequestedSaves();
        }
    }

    private <R extends Root> R openAfresh(LinkedScene<R> scene) {
        Built<R> first = enter(scene);
        world.peer().open(first.top);
        keptAreGuarded = world.peer().mayReplay();
        first.start();
        return first.root;
    }

    /** Builds a world's first scene, and neither shares nor starts it. */
    <R extends Root> Built<R> enter(LinkedScene<R> scene) {
        Built<R> first = build(scene);
        adopt(first);
        return first;
    }

    boolean isRestored() {
        return restored;
    }

    /** Returns what it was. */
    boolean setRestored(boolean now) {
        boolean before = restored;
        restored = now;
        return before;
    }

    /** Whether a callback's failure says that the save which is being loaded does not fit the game. */
    boolean failsRestore(Throwable failure) {
        return opening && restored && failure instanceof SaveException;
    }

    boolean isOpening() {
        return opening;
    }

    /** The scene that the world is about to change to, if any. */
    @Nullable
    LinkedScene<?> next() {
        return next;
    }

    void setNext(@Nullable LinkedScene<?> scene) {
        next = scene;
    }

    /** The name to make a prefab of some scene's factories with. */
    String productName(String scene, String prefab) {
        return scene.equals(current().name()) ? prefab : scene + ORIGIN_END + prefab;
    }

    /** The objects that {@link #makeIfKnown} makes for a name, as saves know them. */
    @Nullable
    SavedLayout savedPrefab(String name) {
        SavedLayout own = builder().baked().savedPrefab(name);
        int end = own == null ? name.indexOf(ORIGIN_END) : -1;
        LinkedScene<?> origin = end < 0 ? null : find(name.substring(0, end));
        return origin == null ? own : builderOf(origin).baked().savedPrefab(name.substring(end + 1));
    }

    /** The present scene. */
    LinkedScene<?> current() {
        return Objects.requireNonNull(current, "no scene is loaded");
    }

    /** Null where the project links no scene of that name. */
    @Nullable
    LinkedScene<?> find(String name) {
        return current().linked(name);
    }

    @Nullable
    SceneContent contentOf(String name) {
        LinkedScene<?> scene = find(name);
        return scene == null ? null : builderOf(scene).content();
    }

    /** The names of the present scene, and of those whose prefabs may be in the world. */
    Set<String> inUse() {
        return new TreeSet<>(builders.keySet());
    }

    int countInUse() {
        return builders.size();
    }

    /** Makes a product, by a name that {@link Peer#prefabOf} gave. Null where no factory has that prefab. */
    WorldAccess.@Nullable Product makeIfKnown(String prefab, @Nullable SceneObject parent) {
        WorldAccess.Product product = builder().makeIfKnown(prefab, prefab, parent);
        int end = product == null ? prefab.indexOf(ORIGIN_END) : -1;
        LinkedScene<?> origin = end < 0 ? null : find(prefab.substring(0, end));
        if (origin == null) {
            return product;
        }
        SceneBuilder other = builderOf(origin);
        world.peer().catalog().include(other.content());
        return other.makeIfKnown(prefab.substring(end + 1), prefab, parent);
    }

    SceneBuilder builder() {
        return Objects.requireNonNull(builder, "no scene is loaded");
    }

    /** Whether a product that is made now under this parent would go at once, with the scene that is ending. */
    boolean wouldEnd(@Nullable SceneObject parent) {
        return unloading && !kept.includes(parent);
    }

    void keep(SceneObject product) {
        if (product.world() != world) {
            throw new IllegalArgumentException(product + " belongs to another world");
        } else if (product.isDestroyed() || wouldEnd(product)) {
            throw new IllegalArgumentException(
                    product + " is destroyed, or goes with the scene that is ending. Keep it earlier.");
        } else if (!world.peer().isProduct(product)) {
            throw new IllegalArgumentException(
                    product + " is part of a scene or a prefab. Only the whole of a factory's"
                            + " product can be kept, so make it a prefab and create or spawn it.");
        }
        KeptObjects.requireUnbound(product);
        kept.add(product);
    }

    void changeLater(LinkedScene<?> scene) {
        if (current == null || !scene.equals(find(scene.name()))) {
            throw new IllegalArgumentException(scene + " is not among the scenes that this world's project links");
        }
        kept.tops().forEach(KeptObjects::requireUnbound);
        next = scene;
    }

    boolean isChangeDue() {
        return next != null && !holds.any();
    }

    /** For a host or an offline world, at the end of a tick. */
    void change() {
        LinkedScene<?> scene = Objects.requireNonNull(next);
        next = null;
        Built<?> built;
        try {
            built = build(scene);
            world.peer().requireShareable(built.top, builderOf(scene).content());
        } catch (SceneLoadException | IllegalStateException failure) {
            world.peer().failures().report(null, "The change to " + scene, failure);
            return;
        }
        unload();
        takeOver(built);
        world.peer().enterScene(built.top);
        start(built);
        world.peer().announceScene();
    }

    /** For a client. It runs {@code share} on the top of the next scene, before that starts. */
    void follow(String name, Consumer<SceneObject> share) {
        Built<?> built = build(Objects.requireNonNull(find(name)));
        unload();
        takeOver(built);
        share.accept(built.top);
        start(built);
    }

    /** Takes the kept objects out from under what is about to be destroyed. */
    void moveKeptToTop() {
        for (SceneObject top : kept.tops()) {
            if (top.parent() != null) {
                top.moveTo(world.top());
            }
        }
    }

    private <R extends Root> Built<R> build(LinkedScene<R> scene) {
        return new Built<>(world, scene, builderOf(scene));
    }

    private SceneBuilder builderOf(LinkedScene<?> scene) {
        SceneBuilder known = builders.get(scene.name());
        if (known == null) {
            known = new SceneBuilder(world, scene.read());
            builders.put(scene.name(), known);
        }
        return known;
    }

    private void adopt(Built<?> built) {
        current = built.scene;
        builder = builderOf(built.scene);
        world.setScene(built.root, built.top);
        world.peer().catalog().include(builder.content());
        builder.addToSimulation(built.top);
    }

    private void unload() {
        world.peer().leaveScene(kept.tops());
        moveKeptToTop();
        unloading = true;
        try {
            // Game code may make more meanwhile, which does not start and so makes none in turn.
            List<SceneObject> left = unkept();
            do {
                Removals removals = new Removals();
                left.forEach(removals::add);
                world.peer().failures().run(null, "onDestroy", removals::finish);
                world.peer().endScene();
                left = unkept();
            } while (!left.isEmpty());
        } finally {
            unloading = false;
        }
        kept.forEach(this::clearReferences);
        world.dropTasksOfDestroyed();
    }

    /** What goes with the scene. That includes a product which was put under a kept object, and cannot live in another scene. */
    private List<SceneObject> unkept() {
        List<SceneObject> found = new ArrayList<>();
        for (SceneObject object = world.top().firstChild(); object != null; object = object.next) {
            if (!kept.includes(object)) {
                found.add(object);
            }
        }
        kept.forEach(object -> {
            SceneBound bound = object.get(SceneBound.class);
            if (bound != null) {
                found.add(object);
                world.peer().log().warnSparingly(bound.getClass(), KeptObjects.whyBound(object, bound));
            }
        });
        return found;
    }

    private void clearReferences(SceneObject object) {
        for (Object component : object.components()) {
            if (component instanceof Behaviour behaviour) {
                world.peer().clearReferences(behaviour);
                behaviour.clearReferences(this::hasEnded);
                world.peer()
                        .failures()
                        .run(
                                behaviour,
                                "Clearing the references of @Saved fields",
                                () -> SavedClasses.clearReferences(behaviour, this::hasEnded));
            }
        }
    }

    private boolean hasEnded(@Nullable Object value) {
        return value == world.root()
                || (value != null && References.targetOf(value) instanceof SceneObject object && object.isDestroyed());
    }

    private void takeOver(Built<?> built) {
        Set<String> origins = new HashSet<>(List.of(built.scene.name()));
        kept.forEach(object -> {
            if (world.peer().isProduct(object)) {
                String prefab = qualified(world.peer().prefabOf(object));
                world.peer().setPrefab(object, prefab);
                origins.add(prefab.substring(0, prefab.indexOf(ORIGIN_END)));
            }
        });
        adopt(built);
        kept.tops().forEach(top -> top.moveTo(built.top));
        builders.keySet().retainAll(origins);
        if (!keptAreGuarded && world.peer().mayReplay()) {
            keptAreGuarded = true;
            kept.forEach(SceneObject::guardSubscriptions);
        }
    }

    /** The next scene may have no such prefab, or another of the same name. So a kept product's prefab is named with its scene. */
    private String qualified(String prefab) {
        return builder().has(prefab) ? current().name() + ORIGIN_END + prefab : prefab;
    }

    private void start(Built<?> built) {
        restored = false;
        world.peer().hooks().beginScene();
        world.peer().failures().run(null, "onStart", built::start);
    }
}
