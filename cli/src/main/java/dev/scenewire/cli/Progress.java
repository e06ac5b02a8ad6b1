package dev.scenewire.cli;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Says on standard error what long work is doing, every few seconds. Quick work prints nothing. */
final class Progress implements AutoCloseable {
    private static final long PERIOD_SECONDS = 3;

    private final long start = System.nanoTime();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private volatile String stage = "Starting";

    @SuppressWarnings("FutureReturnValueIgnored") // Closing the timer cancels it.
    Progress() {
        timer.scheduleAtFixedRate(this::print, PERIOD_SECONDS, PERIOD_SECONDS, TimeUnit.SECONDS);
    }

    void startStage(String description) {
        stage = description;
    }

    long elapsedMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    }

    @Override
    public synchronized void close() {
        timer.shutdownNow();
    }

    private synchronized void print() {
        try {
            if (!timer.isShutdown()) {
                System.err.println("[" + TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start) + " s] " + stage);
            }
        } catch (OutOfMemoryError ignored) {
            // The build is about to meet it too, and reports it with a fix.
        }
    }
}
