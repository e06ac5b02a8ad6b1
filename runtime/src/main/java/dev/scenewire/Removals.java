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
}
