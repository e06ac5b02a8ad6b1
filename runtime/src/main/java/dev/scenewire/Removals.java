package dev.scenewire;

import java.util.ArrayDeque;
import java.util.Queue;

/** Objects that are to leave their world, and the {@code onDestroy()} calls that they are still owed. */
final class Removals {
    private final Queue<SceneObject> doomed = new ArrayDeque<>();
    private final Queue<Behaviour> owed = new ArrayDeque<>();

    void add(SceneObject object) {
        doomed.add(object);
    }

    /** Also removes what the callbacks destroy. After a rethrown failure, the next call goes on where this stopped. */
    void run(World world) {
        while (!owed.isEmpty() || !doomed.isEmpty()) {
            if (owed.isEmpty()) {
                doomed.remove().remove(owed);
                continue;
            }
            Behaviour behaviour = owed.remove();
            try {
                behaviour.onDestroy();
            } catch (Throwable failure) {
                if (!world.survives(behaviour, "onDestroy", failure)) {
                    throw failure;
                }
            }
        }
    }

    /** Where there is no later tick to go on in, one rethrown failure must not cost the others their callback. */
    void finish(World world) {
        Throwable first = null;
        for (boolean done = false; !done; ) {
            try {
                run(world);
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
