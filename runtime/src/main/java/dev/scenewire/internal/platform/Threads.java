package dev.scenewire.internal.platform;

/** Background work, waiting and the end of the process. A thread is named by {@link Platform#currentThread}. */
public interface Threads {
    /** Runs the task on a new thread that does not keep the process alive. */
    void startDaemon(String name, Runnable task);

    /** Pauses the calling thread for at most this long. An interrupt or {@link #unpark} ends the pause early. */
    void park(long nanos);

    void unpark(Object thread);

    /** Whether the calling thread has been interrupted. The flag stays as it is. */
    boolean isInterrupted();

    /** Sets the calling thread's interrupt flag again, after a wait has cleared it. */
    void restoreInterrupt();

    /**
     * Runs the task when the process shuts down. Running the result removes the hook.
     *
     * @throws IllegalStateException if the process is shutting down already
     */
    Runnable addShutdownHook(String name, Runnable task);

    /** Cheap enough to ask in a loop. */
    boolean isShuttingDown();

    /** Whether the thread is inside {@code System.exit}. It never returns, so a shutdown hook must not wait for it. */
    boolean isExiting(Object thread);
}
