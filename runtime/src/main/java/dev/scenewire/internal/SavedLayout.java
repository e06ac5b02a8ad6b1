package dev.scenewire.internal;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A scene's or a prefab's objects under the paths that saves know them by. Immutable.
 *
 * <p>Pool slots are numbered through the whole scene, so one more holder would give each later slot another's values. A
 * save therefore knows a slot as a child of its holder, named after the field, as in {@code Referee/#clock}.
 */
public final class SavedLayout {
    private static final String POOL = "Pool";

    private record Child(int parent, String name) {}

    /** The scene that it is, or whose factory makes it. */
    public final String scene;

    public final TreeLayout tree;

    /** By object. Each comes after its parent. */
    public final int[] parents;

    public final String[] names;

    /** By the number of a component's type. */
    public final String[] typeNames;

    private final Map<Child, Integer> children = new HashMap<>();

    /** By the names that they have in the world. */
    private final Map<Child, Integer> slots = new HashMap<>();

    SavedLayout(String scene, TreeLayout tree, String[] typeNames, String[] fieldNames) {
        this.scene = scene;
        this.tree = tree;
        this.typeNames = typeNames;
        parents = tree.parents.clone();
        names = tree.names.clone();
        for (int i = 1; i < names.length; i++) {
            children.put(new Child(parents[i], names[i]), i);
        }
        if (childOf(0, POOL) >= 0) {
            nameSlots(childOf(0, POOL), fieldNames);
        }
    }

    /** The number of an object's child, or -1. */
    public int childOf(int parent, String name) {
        return children.getOrDefault(new Child(parent, name), -1);
    }

    /** The number of the object at a path below the first, or -1. */
    public int find(String path) {
        int at = 0;
        for (String name : path.split("/", -1)) {
            at = at < 0 ? at : childOf(at, name);
        }
        return at;
    }

    /** Like {@link #find}, by the names that the objects have in a world. */
    public int findInWorld(Iterable<String> path) {
        int at = 0;
        for (String name : path) {
            at = at < 0 ? at : slots.getOrDefault(new Child(at, name), childOf(at, name));
        }
        return at;
    }

    /** The path below the first object. */
    public String pathOf(int object) {
        Deque<String> path = new ArrayDeque<>();
        for (int at = object; at > 0; at = parents[at]) {
            path.addFirst(names[at]);
        }
        return String.join("/", path);
    }

    private void nameSlots(int pool, String[] fieldNames) {
        int[] objectOf = new int[tree.types.length];
        for (int i = 0; i < names.length; i++) {
            Arrays.fill(objectOf, tree.firstComponents[i], tree.firstComponents[i + 1], i);
        }
        Map<Child, Integer> uses = new HashMap<>();
        Map<Integer, Child> holders = new LinkedHashMap<>();
        SceneInput input = tree.openAssignments(new Object[0], new Object[0]);
        for (int left = input.readCount(); left > 0; left--) {
            int holder = objectOf[input.readIndex(objectOf.length)];
            String field = fieldNames[input.readIndex(fieldNames.length)];
            int target = input.skipValue(objectOf.length);
            int slot = target < 0 ? 0 : objectOf[target];
            if (slot > holder && tree.parents[slot] == pool && names[slot].matches(".+_\\d+")) {
                holders.putIfAbsent(slot, new Child(holder, field));
                uses.merge(new Child(holder, lastPart(field, 1)), 1, Integer::sum);
            }
        }
        holders.forEach((slot, holder) -> {
            boolean unique = uses.getOrDefault(new Child(holder.parent, lastPart(holder.name, 1)), 0) == 1;
            String name = "#" + lastPart(holder.name, unique ? 1 : 2);
            // Two components of one object may inherit the same field.
            while (children.putIfAbsent(new Child(holder.parent, name), slot) != null) {
                name += "+";
            }
            children.remove(new Child(pool, names[slot]));
            slots.put(new Child(pool, names[slot]), slot);
            parents[slot] = holder.parent;
            names[slot] = name;
        });
    }

    private static String lastPart(String qualified, int parts) {
        int start = qualified.length();
        for (int i = 0; i < parts && start >= 0; i++) {
            start = qualified.lastIndexOf('.', start - 1);
        }
        return qualified.substring(start + 1);
    }
}
