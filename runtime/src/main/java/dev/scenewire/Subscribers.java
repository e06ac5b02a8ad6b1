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

    /** A number that is higher for a behaviour that runs later, or -1 for one that does not run. */
    long rankOf(Behaviour behaviour) {
        int slot = count == 0 ? SubscriberList.ABSENT : behaviour.slotIn(callback);
        if (slot == SubscriberList.ABSENT || !byClass) {
            return slot;
        }
        return (long) lists.indexOf(listOf(behaviour)) << Integer.SIZE | slot;
    }

    /** Has those of these behaviours that run at all go first, in this order. Call it between ticks. */
    void moveToFront(List<Behaviour> first) {
        List<Behaviour> wanted = new ArrayList<>(first);
        wanted.removeIf(behaviour -> behaviour.slotIn(callback) == SubscriberList.ABSENT);
        lists.forEach(list -> list.addMembersTo(wanted));
        wanted.forEach(behaviour -> behaviour.setSlotIn(callback, SubscriberList.ABSENT));
        lists.clear();
        listOfClass.clear();
        count = 0;
        if (!byClass) {
            lists.add(new SubscriberList(world, callback));
        }
        wanted.forEach(behaviour -> setMember(behaviour, true));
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
