package dev.scenewire.internal.stored;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;

/** Containers that are filled only once every behaviour of a save has its other values. */
public final class LateFills {
    private final List<Runnable> referring = new ArrayList<>();
    private final List<Runnable> compared = new ArrayList<>();

    /** Fills now or later. An item's hash code may read its own fields, and a comparator any container too. */
    void schedule(Object target, boolean refers, Runnable fill) {
        if (hasComparator(target) || (refers && isSorted(target))) {
            compared.add(fill);
        } else if (refers) {
            referring.add(fill);
        } else {
            fill.run();
        }
    }

    public void run() {
        referring.forEach(Runnable::run);
        compared.forEach(Runnable::run);
    }

    private static boolean isSorted(Object target) {
        return target instanceof SortedSet || target instanceof SortedMap || target instanceof PriorityQueue;
    }

    private static boolean hasComparator(Object target) {
        return (target instanceof SortedSet<?> set && set.comparator() != null)
                || (target instanceof SortedMap<?, ?> map && map.comparator() != null)
                || (target instanceof PriorityQueue<?> queue && queue.comparator() != null);
    }
}
