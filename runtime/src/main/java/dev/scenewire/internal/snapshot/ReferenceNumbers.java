package dev.scenewire.internal.snapshot;

import dev.scenewire.SceneObject;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the number of each reference's target. References point all over the heap, so an {@code IdentityHashMap} would wait
 * for memory twice for each. Here they are read once, in a loop short enough for the processor to overlap those waits.
 */
final class ReferenceNumbers {
    private final Object[] references;

    /** By reference: its slot in the table. */
    private final int[] slots;

    private final @Nullable Object[] keys;
    private final int[] numbers;
    private int next;

    /** {@code objects} has the numbers that are objects', and not behaviours'. */
    ReferenceNumbers(List<@Nullable Object> all, List<Object> targets, BitSet objects) {
        references = all.stream().filter(Objects::nonNull).toArray();
        slots = new int[references.length];
        keys = new Object[Integer.highestOneBit(4 * references.length + 1)];
        numbers = new int[keys.length];
        Arrays.fill(numbers, -1);
        for (int i = 0; i < references.length; i++) {
            slots[i] = System.identityHashCode(references[i]);
        }
        Set<Class<?>> classes = new HashSet<>();
        for (int i = 0; i < references.length; i++) {
            slots[i] = slotOf(references[i], slots[i]);
            keys[slots[i]] = references[i];
            classes.add(references[i].getClass());
        }
        number(targets, objects, classes);
    }

    /** The number of the next reference that is not null, or -1 if its target is not in the save. */
    int next() {
        return numbers[slots[next++]];
    }

    /** An object's first identity hash is slow, so only the targets of a class that something refers to get one. */
    private void number(List<Object> targets, BitSet objects, Set<Class<?>> classes) {
        boolean anyObject = classes.remove(SceneObject.class);
        Class<?> lastClass = SceneObject.class;
        boolean lastWanted = false;
        for (int i = 0; references.length > 0 && i < targets.size(); i++) {
            Object target = targets.get(i);
            boolean isObject = objects.get(i);
            if (!isObject && !classes.isEmpty() && target.getClass() != lastClass) {
                lastClass = target.getClass();
                lastWanted = classes.contains(lastClass);
            }
            if (isObject ? anyObject : lastWanted) {
                int slot = slotOf(target, System.identityHashCode(target));
                if (keys[slot] != null) {
                    numbers[slot] = i;
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private int slotOf(Object key, int hash) {
        int slot = hash & (keys.length - 1);
        while (keys[slot] != null && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
