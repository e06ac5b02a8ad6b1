package dev.scenewire.internal.net;

import dev.scenewire.SceneObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Walks objects as other peers know them: one that is removed stays with its parent until they are told. */
final class Family {
    private final Map<Shareable, List<Shareable>> leaving = new HashMap<>();

    void removed(SceneObject object) {
        SceneObject parent = object.parent();
        if (parent != null && !parent.isDestroyed()) {
            leaving.computeIfAbsent(parent, unused -> new ArrayList<>()).add(object);
        }
    }

    void allTold() {
        leaving.clear();
    }

    /** Visits an object and, where the visitor says so, its children. Parents come first. */
    void walk(Shareable top, Predicate<Shareable> visitor) {
        List<Shareable> found = new ArrayList<>();
        int next = 0;
        for (Shareable object = top; object != null; object = next < found.size() ? found.get(next++) : null) {
            if (visitor.test(object)) {
                object.scenewire$addChildrenTo(found);
                List<Shareable> gone = leaving.get(object);
                if (gone != null) {
                    found.addAll(gone);
                }
            }
        }
    }
}
