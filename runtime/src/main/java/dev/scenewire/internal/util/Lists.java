package dev.scenewire.internal.util;

import java.util.List;

/** For the lists that are worked through each tick. */
public final class Lists {
    private Lists() {}

    /** Unlike clearing a sublist, this allocates nothing. */
    public static void truncate(List<?> list, int size) {
        for (int last = list.size() - 1; last >= size; last--) {
            list.remove(last);
        }
    }
}
