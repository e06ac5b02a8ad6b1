package dev.scenewire;

import dev.scenewire.internal.SceneBound;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The products that outlive their scene, each with all below it. */
final class KeptObjects {
    private final Set<SceneObject> marked = new LinkedHashSet<>();

    /** Whether an object, or one above it, is kept. */
    boolean includes(@Nullable SceneObject object) {
        SceneObject at = object;
        while (at != null && !marked.contains(at)) {
            at = at.parent();
        }
        return at != null;
    }

    void add(SceneObject product) {
        marked.add(product);
    }

    /** For a client, whose host decides about the objects that are shared. */
    void replace(Predicate<SceneObject> isShared, List<SceneObject> shared) {
        marked.removeIf(isShared);
        marked.addAll(shared);
    }

    /** Hears of each object that leaves the world. */
    void removed(SceneObject object) {
        if (!marked.isEmpty()) {
            marked.remove(object);
        }
    }

    /** Those that are under no other kept object, in the order that they were kept. */
    List<SceneObject> tops() {
        return marked.stream().filter(object -> !includes(object.parent())).toList();
    }

    /** Visits every kept object, parents first. */
    void forEach(Consumer<SceneObject> action) {
        for (SceneObject top : tops()) {
            for (SceneObject at = top; at != null; at = at.nextWithin(top)) {
                action.accept(at);
            }
        }
    }

    /** Throws if an object, or one below it, has a behaviour that cannot live in another scene. */
    static void requireUnbound(SceneObject top) {
        for (SceneObject at = top; at != null; at = at.nextWithin(top)) {
            SceneBound bound = at.get(SceneBound.class);
            if (bound != null) {
                throw new IllegalArgumentException(whyBound(at, bound));
            }
        }
    }

    static String whyBound(SceneObject object, SceneBound bound) {
        return object + " cannot be kept across scenes, because "
                + bound.getClass().getName()
                + " is typed to one scene's root. Make that class extend Behaviour, and reach a root by world.root(Class).";
    }
}
