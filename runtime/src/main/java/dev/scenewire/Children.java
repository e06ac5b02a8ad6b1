package dev.scenewire;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The children of an object that has some. They are linked, so removing one of very many is O(1). */
final class Children {
    private @Nullable SceneObject first;
    private @Nullable SceneObject last;

    /** Filled only by a search, so objects that nobody looks for cost it nothing. */
    private @Nullable Map<String, SceneObject> byName;

    private boolean allIndexed;

    @Nullable
    SceneObject first() {
        return first;
    }

    void append(SceneObject child) {
        child.previous = last;
        if (last == null) {
            first = child;
        } else {
            last.next = child;
        }
        last = child;
        allIndexed = false;
    }

    void remove(SceneObject child) {
        if (child.previous == null) {
            first = child.next;
        } else {
            child.previous.next = child.next;
        }
        if (child.next == null) {
            last = child.previous;
        } else {
            child.next.previous = child.previous;
        }
        child.previous = null;
        child.next = null;
        if (byName != null && byName.remove(child.name(), child)) {
            allIndexed = false;
        }
    }

    /** The oldest with this name. */
    @Nullable
    SceneObject find(String name) {
        if (byName == null) {
            byName = new HashMap<>();
        }
        SceneObject found = byName.get(name);
        if (found != null || allIndexed) {
            return found;
        }
        allIndexed = true;
        for (SceneObject child = first; child != null; child = child.next) {
            byName.putIfAbsent(child.name(), child);
        }
        return byName.get(name);
    }
}
