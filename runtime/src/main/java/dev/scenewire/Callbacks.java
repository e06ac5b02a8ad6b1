package dev.scenewire;

import dev.scenewire.internal.schema.SessionSubscriber;
import dev.scenewire.internal.schema.SimulationSubscriber;

/** Which callbacks a behaviour's class has, as bits. Asking for an interface that a class lacks is slow on the JVM. */
final class Callbacks {
    static final int UPDATE = 1;
    static final int FIXED_UPDATE = 2;
    static final int PRE_RENDER = 4;
    static final int SESSION = 8;
    static final int SIMULATE = 16;
    static final int COUNT = 5;
    static final int ALL = (1 << COUNT) - 1;

    private Callbacks() {}

    static int of(Behaviour behaviour) {
        return (behaviour instanceof UpdateSubscriber ? UPDATE : 0)
                | (behaviour instanceof FixedUpdateSubscriber ? FIXED_UPDATE : 0)
                | (behaviour instanceof PreRenderSubscriber ? PRE_RENDER : 0)
                | (behaviour instanceof SessionSubscriber ? SESSION : 0)
                | (behaviour instanceof SimulationSubscriber ? SIMULATE : 0);
    }

    /** For one of the three update callbacks. */
    static String nameOf(int callback) {
        return callback == UPDATE ? "onUpdate" : callback == FIXED_UPDATE ? "onFixedUpdate" : "onPreRender";
    }
}
