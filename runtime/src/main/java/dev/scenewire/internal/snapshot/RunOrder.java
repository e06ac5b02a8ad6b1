package dev.scenewire.internal.snapshot;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.wire.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The order in which the saved behaviours ran. It depends on when each was made and last enabled, so it is saved. */
final class RunOrder {
    private record Ranked(long rank, Behaviour behaviour) {}

    private final List<List<Ranked>> lists = new ArrayList<>();
    private final long[] lastRanks = new long[SaveAccess.LISTS];

    RunOrder() {
        while (lists.size() < SaveAccess.LISTS) {
            lists.add(new ArrayList<>());
        }
    }

    /** Reads the ranks that a behaviour's flags announce. */
    void read(Input in, int flags, @Nullable Behaviour behaviour) {
        for (int list = 0; flags >= Codes.IN_FIRST_LIST << list; list++) {
            if ((flags & Codes.IN_FIRST_LIST << list) != 0) {
                lastRanks[list] += in.readLong();
                if (behaviour != null) {
                    lists.get(list).add(new Ranked(lastRanks[list], behaviour));
                }
            }
        }
    }

    /** Call this once they have started. Behaviours that the save does not know come last. */
    void apply(SaveContext context) {
        for (int list = 0; list < SaveAccess.LISTS; list++) {
            lists.get(list).sort(Comparator.comparingLong(Ranked::rank));
            List<Behaviour> inOrder =
                    lists.get(list).stream().map(Ranked::behaviour).toList();
            if (list != SaveAccess.SIMULATION_LIST) {
                context.access.reorder(list, inOrder);
                continue;
            }
            IdentityHashMap<Behaviour, Integer> places = new IdentityHashMap<>();
            inOrder.forEach(behaviour -> places.put(behaviour, places.size()));
            context.peer
                    .simulation()
                    .all()
                    .sort(Comparator.comparingInt(each -> places.getOrDefault(each.behaviour, Integer.MAX_VALUE)));
        }
    }
}
