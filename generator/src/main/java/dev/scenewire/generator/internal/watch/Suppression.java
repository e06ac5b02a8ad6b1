package dev.scenewire.generator.internal.watch;

import java.util.HashSet;
import java.util.Set;

/** Whether automatic triggers are off. Any thread may call this. */
public final class Suppression {
    private static final String PROPERTY = "scenewire.suppressTriggers";
    private static final long PROPERTY_POLL_MILLIS = 500;

    private final Set<Object> scopes = new HashSet<>();

    /** Opens a scope, and returns what closes it. Closing twice is harmless. */
    public synchronized Runnable open() {
        Object scope = new Object();
        scopes.add(scope);
        return () -> close(scope);
    }

    synchronized boolean isOn() {
        return !scopes.isEmpty() || !System.getProperty(PROPERTY, "false").equalsIgnoreCase("false");
    }

    synchronized void awaitEnd() throws InterruptedException {
        while (isOn()) {
            wait(PROPERTY_POLL_MILLIS);
        }
    }

    private synchronized void close(Object scope) {
        scopes.remove(scope);
        notifyAll();
    }
}
