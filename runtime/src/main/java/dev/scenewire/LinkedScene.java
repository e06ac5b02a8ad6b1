package dev.scenewire;

import dev.scenewire.internal.BakedScene;
import dev.scenewire.internal.LoadedScene;
import org.jspecify.annotations.Nullable;

/**
 * One of the project's linked scenes, to pass to {@link World#changeScene}. Each generated root has its own as the constant
 * {@code SCENE}. It belongs to no world. The protected members are for generated code.
 *
 * @param <R> the scene's root
 */
public abstract class LinkedScene<R extends Root> {
    private final String name;

    protected LinkedScene(String name) {
        this.name = name;
    }

    /** The simple name of its root, such as {@code ArenaRoot}. */
    public final String name() {
        return name;
    }

    @Override
    public final String toString() {
        return name;
    }

    /** Reads the baked scene. */
    protected abstract BakedScene read();

    protected abstract R newRoot(World world);

    /** Gives the root its objects, once they all exist. */
    protected abstract void bind(R root, LoadedScene scene);

    protected abstract void start(R root, LoadedScene scene);

    /** The project's scene with this {@link #name}, or null. */
    protected abstract @Nullable LinkedScene<?> linked(String wanted);
}
