package dev.scenewire;

import dev.scenewire.internal.loop.Pace;
import dev.scenewire.internal.loop.TickMeter;
import dev.scenewire.internal.platform.Exits;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The loop of a headless server. */
public final class FixedRateLoop {
    /** As long as a world may pause by default, so that a level load does not cost the last save. */
    private static final long STOP_SECONDS = 300;

    private static final long REPORT_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final World world;
    private final @Nullable Consumer<TickStats> eachSecond;
    private final Thread ticker = Thread.currentThread();
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile boolean stopping;

    private FixedRateLoop(World world, @Nullable Consumer<TickStats> eachSecond) {
        this.world = world;
        this.eachSecond = eachSecond;
    }

    /**
     * Ticks the world on this thread, one fixed step a tick in real time, and returns once it is closed. SIGTERM,
     * Ctrl+C or an interrupt closes it here, between two ticks; the JVM waits up to five minutes for that.
     *
     * @throws SaveException if the world's last save fails
     */
    public static void run(World world) {
        new FixedRateLoop(world, null).runToTheEnd();
    }

    /**
     * Like {@link #run(World)}, and reports how long ticks take: after the first, then once a second. The report runs
     * between two ticks on this thread, so it may also read {@code world.network().stats()}.
     */
    public static void run(World world, Consumer<TickStats> eachSecond) {
        new FixedRateLoop(world, Objects.requireNonNull(eachSecond, "eachSecond")).runToTheEnd();
    }

    private void runToTheEnd() {
        Thread hook = new Thread(this::stopAndWait, "scenewire-shutdown");
        Runtime.getRuntime().addShutdownHook(hook);
        try (world) {
            tickUntilStopped();
        } catch (SaveException unsaved) {
            if (stopping) {
                // The JVM halts as soon as the hook returns, before the caller could report this.
                Log.write(
                        null,
                        Log.Side.FRAMEWORK,
                        Log.Level.ERROR,
                        Memory.class,
                        String.valueOf(unsaved.getMessage()),
                        null);
            }
            throw unsaved;
        } finally {
            finished.countDown();
            Exits.removeHook(hook);
        }
    }

    private void tickUntilStopped() {
        long reportDue = System.nanoTime();
        Pace pace = new Pace(world, reportDue);
        TickMeter meter = new TickMeter(reportDue);
        while (!stopping && !world.isClosed() && !ticker.isInterrupted()) {
            long start = System.nanoTime();
            if (pace.untilDue(start) > 0) {
                LockSupport.parkNanos(pace.untilDue(start));
                continue;
            }
            pace.tick(start);
            long end = System.nanoTime();
            meter.record(start, end, pace.untilDue(end) < 0);
            if (eachSecond != null && end - reportDue >= 0) {
                reportDue = end + REPORT_NANOS;
                eachSecond.accept(meter.read(end));
            }
        }
    }

    private void stopAndWait() {
        stopping = true;
        LockSupport.unpark(ticker);
        long start = System.nanoTime();
        try {
            while (!finished.await(50, TimeUnit.MILLISECONDS) && !Exits.isExiting(ticker)) {
                if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(STOP_SECONDS)) {
                    String problem = "The world has not closed after " + STOP_SECONDS
                            + " s, so the JVM exits without its last save";
                    Log.write(null, Log.Side.FRAMEWORK, Log.Level.ERROR, World.class, problem, null);
                    return;
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
