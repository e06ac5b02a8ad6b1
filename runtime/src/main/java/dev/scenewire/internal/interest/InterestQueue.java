package dev.scenewire.internal.interest;

import dev.scenewire.internal.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A queue of interests, each with a client, that allocates nothing once it has grown. */
final class InterestQueue {
    private final List<Interest> interests = new ArrayList<>();
    private final List<Viewer> viewers = new ArrayList<>();

    void add(Interest interest, Viewer viewer) {
        interests.add(interest);
        viewers.add(viewer);
    }

    /** What the action adds waits for the next time. */
    void drain(BiConsumer<Interest, Viewer> action) {
        int count = interests.size();
        for (int i = 0; i < count; i++) {
            action.accept(interests.get(i), viewers.get(i));
        }
        int added = interests.size() - count;
        for (int i = 0; i < added; i++) {
            interests.set(i, interests.get(count + i));
            viewers.set(i, viewers.get(count + i));
        }
        Lists.truncate(interests, added);
        Lists.truncate(viewers, added);
    }

    boolean isEmpty() {
        return interests.isEmpty();
    }
}
