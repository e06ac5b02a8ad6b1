package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** A queue of interests, each with a client, that allocates nothing once it has grown. */
final class Pairs {
    private final List<Interest> interests = new ArrayList<>();
    private final List<Guest> guests = new ArrayList<>();

    void add(Interest interest, Guest guest) {
        interests.add(interest);
        guests.add(guest);
    }

    /** What the action adds waits for the next time. */
    void drain(BiConsumer<Interest, Guest> action) {
        int count = interests.size();
        for (int i = 0; i < count; i++) {
            action.accept(interests.get(i), guests.get(i));
        }
        int added = interests.size() - count;
        for (int i = 0; i < added; i++) {
            interests.set(i, interests.get(count + i));
            guests.set(i, guests.get(count + i));
        }
        Lists.truncate(interests, added);
        Lists.truncate(guests, added);
    }

    boolean isEmpty() {
        return interests.isEmpty();
    }
}
