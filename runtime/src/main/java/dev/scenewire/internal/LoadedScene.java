package dev.scenewire.internal;

import dev.scenewire.Instance;

/** A scene whose objects exist and whose fields are set. The build baked the named lists that its methods take. */
public interface LoadedScene {
    /** The one member of a list. */
    <T> T get(String list, Class<T> type);

    /** Copies a list into an array, as far as both go. */
    void fill(String list, Object[] array);

    /** Constructs the behaviours of a list, in its order. */
    void construct(String list);

    /** Runs {@code onInstanceStart()}. */
    void startInstance(Instance instance);
}
