package dev.scenewire.server.internal.hosting;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The threads that run game code. They are daemons, so that a stuck world cannot keep the JVM alive. */
public final class WorkerPool {
    private final int threads;
    private final ScheduledThreadPoolExecutor ticks;

    /** A world has one task at a time, so the limit on worlds bounds these threads. */
    private final ExecutorService blocking;

    public WorkerPool(int threads) {
        this.threads = threads;
        ticks = new ScheduledThreadPoolExecutor(threads, named("scenewire-tick-"));
        blocking = Executors.newCachedThreadPool(named("scenewire-open-close-"));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A world's tasks catch all that they throw.
    void tickAfter(long nanos, Runnable task) {
        ticks.schedule(task, nanos, TimeUnit.NANOSECONDS);
    }

    /** Runs what may wait for a disk, away from the ticks. */
    void runBlocking(Runnable task) {
        blocking.execute(task);
    }

    /** Adds a thread for each that a slow tick holds, so that the other worlds keep theirs. */
    public void compensateFor(int heldThreads) {
        if (ticks.getCorePoolSize() != threads + heldThreads) {
            ticks.setCorePoolSize(threads + heldThreads);
        }
    }

    public boolean includeCurrentThread() {
        return Thread.currentThread() instanceof Worker worker && worker.belongsTo(this);
    }

    public void shutDown() {
        ticks.shutdown();
        blocking.shutdown();
    }

    private ThreadFactory named(String prefix) {
        AtomicInteger count = new AtomicInteger();
        return task -> new Worker(this, task, prefix + count.incrementAndGet());
    }

    private static final class Worker extends Thread {
        private final WorkerPool owner;

        Worker(WorkerPool owner, Runnable task, String name) {
            super(task, name);
            this.owner = owner;
            setDaemon(true);
        }

        boolean belongsTo(WorkerPool workers) {
            return owner == workers;
        }
    }
}
