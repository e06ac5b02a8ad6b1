package dev.scenewire;

import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The loop of a headless server. */
public final class FixedRateLoop {
    private static final long SHUTDOWN_GRACE_NANOS = TimeUnit.SECONDS.toNanos(10);

    private final World world;
    private final Thread ticker = Thread.currentThread();
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean stopping;

    private FixedRateLoop(World world) {
        this.world = world;
    }

    /**
     * Ticks the world on this thread, one fixed step a tick in real time, and returns once it is closed. SIGTERM,
     * Ctrl+C or an interrupt closes it here, between two ticks; the JVM waits up to ten seconds for that.
     */
    public static void run(World world) {
        FixedRateLoop loop = new FixedRateLoop(world);
        Thread hook = new Thread(loop::stopAndWait, "scenewire-shutdown");
        Runtime.getRuntime().addShutdownHook(hook);
        try (world) {
            loop.tickUntilStopped();
        } finally {
            loop.finished.countDown();
            removeHook(hook);
        }
    }

    private void tickUntilStopped() {
        WorldSettings settings = world.settings();
        float step = 1f / settings.fixedRate();
        long period = TimeUnit.SECONDS.toNanos(1) / settings.fixedRate();
        long due = System.nanoTime();
        while (!stopping && !world.isClosed() && !ticker.isInterrupted()) {
            long late = System.nanoTime() - due;
            if (late < 0) {
                LockSupport.parkNanos(-late);
                continue;
            }
            // After a stall, catch up no further than one tick would.
            long dropped = Math.max(0, late - period * settings.maxFixedSteps());
            due += period + dropped;
            world.session().skip((double) dropped / TimeUnit.SECONDS.toNanos(1));
            world.tick(step);
        }
    }

    private void stopAndWait() {
        stopping = true;
        LockSupport.unpark(ticker);
        long start = System.nanoTime();
        try {
            boolean done = false;
            while (!done && !tickerIsExiting() && System.nanoTime() - start < SHUTDOWN_GRACE_NANOS) {
                done = finished.await(50, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** A callback that called {@code System.exit} is waiting for the hook, so the hook must not wait for it. */
    private boolean tickerIsExiting() {
        return Arrays.stream(ticker.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals(Runtime.class.getName())
                        && frame.getMethodName().equals("exit"));
    }

    private static void removeHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is already running, and is about to see that the loop has finished.
        }
    }
}
