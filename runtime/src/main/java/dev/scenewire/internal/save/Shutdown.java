package dev.scenewire.internal.save;

import dev.scenewire.internal.platform.Exits;

/** Tells whether the JVM is shutting down, cheaply enough to ask in a loop. */
final class Shutdown {
    private Shutdown() {}

    static boolean hasBegun() {
        try {
            // Until then no running thread is a hook, so this removes nothing.
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException shuttingDown) {
            return true;
        }
    }

    /** Whether the thread is inside {@code System.exit}, from which it never returns. */
    static boolean wasCalledBy(Thread thread) {
        return hasBegun() && Exits.isExiting(thread);
    }
}
