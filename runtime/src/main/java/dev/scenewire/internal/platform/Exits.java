package dev.scenewire.internal.platform;

import java.util.Arrays;

/** What code needs that has work to finish when the JVM shuts down. */
public final class Exits {
    private Exits() {}

    /** Returns false if the JVM is shutting down already, so that the hook will never run. */
    public static boolean addHook(Thread hook) {
        try {
            Runtime.getRuntime().addShutdownHook(hook);
            return true;
        } catch (IllegalStateException shuttingDown) {
            return false;
        }
    }

    public static void removeHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is already running, and is about to see that the work is done.
        }
    }

    /** A thread that called {@code System.exit} waits for the hooks, so a hook must not wait for that thread. */
    public static boolean isExiting(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals(Runtime.class.getName())
                        && frame.getMethodName().equals("exit"));
    }
}
