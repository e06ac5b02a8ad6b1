package dev.scenewire;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Behaviours that one update callback runs on, in the order they joined. Leaving makes a hole, and holes are
 * squeezed out in batches, which keeps the order and is O(1) amortised.
 */
final class SubscriberList {
    static final int ABSENT = -1;

    enum Callback {
        UPDATE("onUpdate"),
        FIXED_UPDATE("onFixedUpdate"),
        PRE_RENDER("onPreRender");

        private final String methodName;

        Callback(String methodName) {
            this.methodName = methodName;
        }

        int slotOf(Behaviour behaviour) {
            if (this == UPDATE) {
                return behaviour.updateSlot;
            }
            return this == FIXED_UPDATE ? behaviour.fixedUpdateSlot : behaviour.preRenderSlot;
        }

        void setSlot(Behaviour behaviour, int slot) {
            if (this == UPDATE) {
                behaviour.updateSlot = slot;
            } else if (this == FIXED_UPDATE) {
                behaviour.fixedUpdateSlot = slot;
            } else {
                behaviour.preRenderSlot = slot;
            }
        }
    }

    private final Callback callback;
    private @Nullable Behaviour[] members = new Behaviour[16];
    private int size;
    private int holes;
    private int admitted;
    private boolean running;

    SubscriberList(Callback callback) {
        this.callback = callback;
    }

    void add(Behaviour behaviour) {
        if (size == members.length) {
            makeRoom();
        }
        place(behaviour, size++);
    }

    void remove(Behaviour behaviour) {
        members[callback.slotOf(behaviour)] = null;
        holes++;
        callback.setSlot(behaviour, ABSENT);
    }

    void admit() {
        squeezeIfSparse();
        admitted = size;
    }

    void run(World world, float dt) {
        running = true;
        try {
            Callback which = callback;
            int count = admitted;
            for (int i = 0; i < count; i++) {
                // Read afresh each time: a callback may have grown the array.
                Behaviour behaviour = members[i];
                if (behaviour != null) {
                    call(which, world, behaviour, dt);
                }
            }
        } finally {
            running = false;
        }
    }

    private static void call(Callback callback, World world, Behaviour behaviour, float dt) {
        try {
            if (callback == Callback.UPDATE) {
                behaviour.onUpdate(dt);
            } else if (callback == Callback.FIXED_UPDATE) {
                behaviour.onFixedUpdate(dt);
            } else {
                behaviour.onPreRender();
            }
        } catch (Throwable failure) {
            if (!world.survives(behaviour, callback.methodName, failure)) {
                throw failure;
            }
        }
    }

    private void makeRoom() {
        squeezeIfSparse();
        if (size == members.length) {
            members = Arrays.copyOf(members, 2 * size);
        }
    }

    private void squeezeIfSparse() {
        if (running || holes <= size / 8) {
            return;
        }
        int kept = 0;
        int keptAdmitted = 0;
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
        callback.setSlot(behaviour, slot);
    }
}
