package dev.scenewire.internal;

import org.jspecify.annotations.Nullable;

/** The objects and components of a baked scene or prefab, decoded once. Values stay baked, as each instance needs its own. */
public final class TreeLayout {
    public final String name;

    // By object.
    public final int[] parents;
    public final String[] names;
    public final boolean[] active;

    /** Where each object's components start, and then where the last one's end. */
    public final int[] firstComponents;

    /** By component. */
    public final int[] types;

    private final SceneInput assignments;
    private int @Nullable [] startOrder;

    TreeLayout(String name, SceneInput input, int typeCount) {
        this.name = name;
        int objects = input.readCount();
        types = new int[input.readCount()];
        parents = new int[objects];
        names = new String[objects];
        active = new boolean[objects];
        firstComponents = new int[objects + 1];
        int made = 0;
        for (int i = 0; i < objects; i++) {
            parents[i] = i == 0 ? 0 : input.readIndex(i);
            names[i] = input.readName();
            active[i] = input.readBoolean();
            for (int left = input.readIndex(types.length - made + 1); left > 0; left--) {
                types[made++] = input.readIndex(typeCount);
            }
            firstComponents[i + 1] = made;
        }
        if (objects == 0 || made != types.length) {
            throw input.damaged("a tree's counts do not match its objects");
        }
        assignments = input;
    }

    /** A new cursor at the list of assignments, whose references point into these. */
    public SceneInput openAssignments(Object[] objects, Object[] components) {
        return assignments.copyFor(objects, components);
    }

    /** For a prefab: its components in the order that they start. The list is read once, from just after the assignments. */
    public int[] startOrder(SceneInput afterAssignments) {
        if (startOrder == null) {
            startOrder = afterAssignments.readComponentNumbers();
        }
        return startOrder;
    }
}
