package dev.scenewire.internal.platform;

import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** The JVM's threads and shutdown hooks. */
enum JvmThreads implements Threads {
    INSTANCE;

    /** Declared as the interface, so that verifying {@link Platform} loads neither type. */
    static Threads get() {
        return INSTANCE;
    }

    @Override
    public void startDaemon(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void park(long nanos) {
        LockSupport.parkNanos(nanos);
    }

    @Override
    public void unpark(Object thread) {
        LockSupport.unpark((Thread) thread);
    }

    @Override
    public boolean isInterrupted() {
        return Thread.currentThread().isInterrupted();
    }

    @Override
    public void restoreInterrupt() {
        Thread.currentThread().interrupt();
    }

    @Override
    public Runnable addShutdownHook(String name, Runnable task) {
        Thread hook = new Thread(task, name);
        Runtime.getRuntime().addShutdownHook(hook);
        return () -> {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                // The hook is already running, and is about to see that the work is done.
            }
        };
    }

    @Override
    public boolean isShuttingDown() {
        try {
            // No running thread is a hook before the shutdown, so this removes nothing.
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException shuttingDown) {
            return true;
        }
    }

    @Override
    public boolean isExiting(Object thread) {
        return isShuttingDown()
                && Arrays.stream(((Thread) thread).getStackTrace())
                        .anyMatch(frame -> frame.getClassName().equals(Runtime.class.getName())
                                && frame.getMethodName().equals("exit"));
    }
}
