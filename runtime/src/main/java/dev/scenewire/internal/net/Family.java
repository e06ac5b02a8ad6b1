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
        found.add(top);
        for (int i = 0; i < found.size(); i++) {
            Shareable object = found.get(i);
            if (visitor.test(object)) {
                found.addAll(object.object().children());
                found.addAll(leaving.getOrDefault(object, List.of()));
            }
        }
    }
}
