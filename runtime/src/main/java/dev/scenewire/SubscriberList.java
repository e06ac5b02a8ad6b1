package dev.scenewire;

import dev.scenewire.internal.UpdateFailures;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Behaviours that one update callback runs on, in the order they joined. Leaving makes a hole, and holes are squeezed out
 * in batches, which keeps the order and is O(1) amortised.
 */
final class SubscriberList implements UpdateFailures {
    static final int ABSENT = -1;

    /** Where runs of one class are at least this long on average, the classes' own loops are faster. */
    private static final int WORTHWHILE_RUN = 8;

    private final World world;
    private final int callback;
    private @Nullable Behaviour[] members = new Behaviour[16];

    /** The array that a run is reading. A callback may make {@link #members} outgrow it. */
    private @Nullable Behaviour @Nullable [] running;

    private int size;
    private int holes;
    private int admitted;

    /** How many runs of one class there are. */
    private int runs;

    SubscriberList(World world, int callback) {
        this.world = world;
        this.callback = callback;
    }

    void add(Behaviour behaviour) {
        if (size == members.length) {
            makeRoom();
        }
        place(behaviour, size++);
    }

    void remove(Behaviour behaviour) {
        int slot = behaviour.slotIn(callback);
        members[slot] = null;
        if (running != null && slot < running.length) {
            running[slot] = null;
        }
        holes++;
        behaviour.setSlotIn(callback, ABSENT);
    }

    void addMembersTo(List<Behaviour> all) {
        for (int i = 0; i < size; i++) {
            Behaviour member = members[i];
            if (member != null) {
                all.add(member);
            }
        }
    }

    /** Lets those that have joined since the last call take part in {@link #run}. */
    void admit() {
        squeezeIfSparse();
        admitted = size;
    }

    void run(float dt) {
        running = members;
        try {
            if (runs * WORTHWHILE_RUN <= size) {
                runByClass(members, admitted, dt);
            } else {
                runOneByOne(members, 0, admitted, dt);
            }
        } finally {
            running = null;
        }
    }

    @Override
    public void failed(Behaviour behaviour, Throwable failure) {
        if (!world.survives(behaviour, Callbacks.nameOf(callback), failure)) {
            rethrow(failure);
        }
    }

    /** The weaver gives each class a loop of its own, in which the JIT compiler inlines the callback. */
    private void runByClass(@Nullable Behaviour[] list, int end, float dt) {
        int next = 0;
        while (next < end) {
            Behaviour first = list[next];
            int stop = first == null ? next : first.runInOwnLoop(callback, list, next, end, dt, this);
            if (stop == next) {
                runOneByOne(list, next, ++stop, dt);
            }
            next = stop;
        }
    }

    private void runOneByOne(@Nullable Behaviour[] list, int from, int end, float dt) {
        int which = callback;
        for (int i = from; i < end; i++) {
            Behaviour behaviour = list[i];
            if (behaviour == null) {
                continue;
            }
            try {
                if (which == Callbacks.UPDATE) {
                    behaviour.onUpdate(dt);
                } else if (which == Callbacks.FIXED_UPDATE) {
                    behaviour.onFixedUpdate(dt);
                } else {
                    behaviour.onPreRender();
                }
            } catch (Throwable failure) {
                failed(behaviour, failure);
            }
        }
    }

    @SuppressWarnings("unchecked") // A callback in another JVM language may throw a checked exception.
    private static <T extends Throwable> void rethrow(Throwable failure) throws T {
        throw (T) failure;
    }

    private void makeRoom() {
        squeezeIfSparse();
        if (size == members.length) {
            members = Arrays.copyOf(members, 2 * size);
        }
    }

    private void squeezeIfSparse() {
        if (running != null || holes <= size / 8) {
            return;
        }
        int kept = 0;
        int keptAdmitted = 0;
        runs = 0;
        for (int i = 0; i < size; i++) {
            Behaviour behaviour = members[i];
            if (behaviour != null) {
                place(behaviour, kept++);
                keptAdmitted += i < admitted ? 1 : 0;
            }
        }
        Arrays.fill(members, kept, size, null);
        size = kept;
        admitted = keptAdmitted;
        holes = 0;
    }

    private void place(Behaviour behaviour, int slot) {
        members[slot] = behaviour;
        behaviour.setSlotIn(callback, slot);
        Behaviour before = slot == 0 ? null : members[slot - 1];
        runs += before == null || before.getClass() != behaviour.getClass() ? 1 : 0;
    }
}
