package dev.scenewire.internal.net;

import java.util.List;

/** For the lists that are worked through each tick. */
final class Lists {
    private Lists() {}

    /** Unlike clearing a sublist, this allocates nothing. */
    static void truncate(List<?> list, int size) {
        for (int last = list.size() - 1; last >= size; last--) {
            list.remove(last);
        }
    }
}
