package dev.scenewire.internal.util;

import java.util.ArrayList;
import java.util.List;

/** For the lists that are worked through each tick. */
public final class Lists {
    private static final int MOST_KEPT = 1024;

    private Lists() {}

    /** Unlike clearing a sublist, this allocates nothing. */
    public static void truncate(List<?> list, int size) {
        for (int last = list.size() - 1; last >= size; last--) {
            list.remove(last);
        }
    }

    /** Clears a list, and gives its room back after a burst such as a whole level's spawns. */
    @SuppressWarnings("NonApiType") // Only this class can be trimmed.
    public static void release(ArrayList<?> list) {
        boolean burst = list.size() > MOST_KEPT;
        list.clear();
        if (burst) {
            list.trimToSize();
        }
    }
}
