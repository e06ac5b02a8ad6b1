package dev.scenewire.internal.net;

import dev.scenewire.Behaviour;
import dev.scenewire.SceneObject;
import org.jspecify.annotations.Nullable;

/** What replication needs of its world. */
public interface Stage {
    /** A prefab's objects, which are in the world but do nothing until they are started. */
    record Product(SceneObject object, Runnable start) {}

    /** Null where no factory has that prefab. */
    @Nullable
    Product make(String prefab, @Nullable SceneObject parent);

    /** Removes objects and runs their {@code onDestroy()} without waiting for the end of the tick. */
    void removeNow(SceneObject object);

    /** Stops or resumes the updates of an object and its descendants, which have been hidden or shown. */
    void refreshActivity(SceneObject object);

    /** Logs a callback's failure and returns true, or returns false where it is to be rethrown. */
    boolean survives(@Nullable Behaviour source, String callback, Throwable failure);

    void warn(String message);
}
