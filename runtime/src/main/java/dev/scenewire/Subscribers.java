package dev.scenewire;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The behaviours that one update callback runs on: in one list, or in a list for each class. */
final class Subscribers {
    private final World world;
    private final int callback;
    private final boolean byClass;
    private final List<SubscriberList> lists = new ArrayList<>();
    private final Map<Class<?>, SubscriberList> listOfClass = new HashMap<>();
    private int count;

    Subscribers(World world, int callback, boolean byClass) {
        this.world = world;
        this.callback = callback;
        this.byClass = byClass;
        if (!byClass) {
            lists.add(new SubscriberList(world, callback));
        }
    }

    void setMember(Behaviour behaviour, boolean member) {
        boolean present = behaviour.slotIn(callback) != SubscriberList.ABSENT;
        if (member && !present) {
            listOf(behaviour).add(behaviour);
            count++;
        } else if (present && !member) {
            listOf(behaviour).remove(behaviour);
            count--;
        }
    }

    /** Lets those that have joined since the last call take part in {@link #run}. */
    void admit() {
        for (int i = 0; i < lists.size(); i++) {
            lists.get(i).admit();
        }
    }

    void run(float dt) {
        // By index, as a callback may bring in a new class.
        for (int i = 0; i < lists.size(); i++) {
            lists.get(i).run(dt);
        }
    }

    boolean isEmpty() {
        return count == 0;
    }

    private SubscriberList listOf(Behaviour behaviour) {
        SubscriberList list = byClass ? listOfClass.get(behaviour.getClass()) : lists.get(0);
        if (list == null) {
            list = new SubscriberList(world, callback);
            listOfClass.put(behaviour.getClass(), list);
            lists.add(list);
        }
        return list;
    }
}
