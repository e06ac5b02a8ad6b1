package dev.scenewire;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Objects that are to leave their world, and the {@code onDestroy()} calls that they are still owed. */
final class Removals {
    private final Queue<SceneObject> doomed = new ArrayDeque<>();

    /** Whether the first in the queue has left the world, and its callbacks have not all run. */
    private boolean begun;

    void add(SceneObject object) {
        doomed.add(object);
    }

    List<SceneObject> waiting() {
        return List.copyOf(doomed);
    }

    boolean isEmpty() {
        return doomed.isEmpty();
    }

    /** Also removes what the callbacks destroy. After a rethrown failure, the next call goes on where this stopped. */
    void run() {
        for (SceneObject object = doomed.peek(); object != null; object = doomed.peek()) {
            begun = begun || object.remove();
            if (begun) {
                object.finishRemoval();
            }
            begun = false;
            doomed.remove();
        }
    }

    /** Where there is no later tick to go on in, one rethrown failure must not cost the others their callback. */
    void finish() {
        Throwable first = null;
        for (boolean done = false; !done; ) {
            try {
                run();
                done = true;
            } catch (RuntimeException | AssertionError failure) {
                first = first == null ? failure : first;
            }
        }
        if (first instanceof RuntimeException failure) {
            throw failure;
        } else if (first instanceof AssertionError failure) {
            throw failure;
        }
    }
}
