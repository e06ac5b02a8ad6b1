package dev.scenewire;

import dev.scenewire.internal.loop.Pace;
import dev.scenewire.internal.loop.TickMeter;
import dev.scenewire.internal.platform.Platform;
import dev.scenewire.internal.platform.Threads;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The loop of a headless server. */
public final class FixedRateLoop {
    /** As long as a world may pause by default, so that a level load does not cost the last save. */
    private static final long STOP_SECONDS = 300;

    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private final World world;
    private final @Nullable Consumer<TickStats> eachSecond;
    private final Threads threads = Platform.threads();
    private final Object ticker = Platform.currentThread();
    private boolean finished;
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
        Runnable removeHook = threads.addShutdownHook("scenewire-shutdown", this::stopAndWait);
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
            finish();
            removeHook.run();
        }
    }

    private void tickUntilStopped() {
        long reportDue = Platform.nanoTime();
        Pace pace = new Pace(world, reportDue);
        TickMeter meter = new TickMeter(reportDue);
        while (!stopping && !world.isClosed() && !threads.isInterrupted()) {
            long start = Platform.nanoTime();
            if (pace.untilDue(start) > 0) {
                threads.park(pace.untilDue(start));
                continue;
            }
            pace.tick(start);
            long end = Platform.nanoTime();
            meter.record(start, end, pace.untilDue(end) < 0);
            if (eachSecond != null && end - reportDue >= 0) {
                reportDue = end + NANOS_PER_SECOND;
                eachSecond.accept(meter.read(end));
            }
        }
    }

    private synchronized void finish() {
        finished = true;
        notifyAll();
    }

    private synchronized void stopAndWait() {
        stopping = true;
        threads.unpark(ticker);
        long start = Platform.nanoTime();
        try {
            while (!finished && !threads.isExiting(ticker)) {
                if (Platform.nanoTime() - start > STOP_SECONDS * NANOS_PER_SECOND) {
                    String problem = "The world has not closed after " + STOP_SECONDS
                            + " s, so the JVM exits without its last save";
                    Log.write(null, Log.Side.FRAMEWORK, Log.Level.ERROR, World.class, problem, null);
                    return;
                }
                wait(50);
            }
        } catch (InterruptedException interrupted) {
            threads.restoreInterrupt();
        }
    }
}
