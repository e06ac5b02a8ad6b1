package dev.scenewire;

import dev.scenewire.internal.net.SessionSubscriber;

/** Which callbacks a behaviour's class has, as bits. Asking for an interface that a class lacks is slow on the JVM. */
final class Callbacks {
    static final byte UNKNOWN = 0;
    static final int UPDATE = 1;
    static final int FIXED_UPDATE = 2;
    static final int PRE_RENDER = 4;
    static final int SESSION = 8;

    private static final int KNOWN = 16;

    private Callbacks() {}

    static byte of(Behaviour behaviour) {
        return (byte) (KNOWN
                | (behaviour instanceof UpdateSubscriber ? UPDATE : 0)
                | (behaviour instanceof FixedUpdateSubscriber ? FIXED_UPDATE : 0)
                | (behaviour instanceof PreRenderSubscriber ? PRE_RENDER : 0)
                | (behaviour instanceof SessionSubscriber ? SESSION : 0));
    }
}
