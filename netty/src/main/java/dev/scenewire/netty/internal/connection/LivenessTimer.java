package dev.scenewire.netty.internal.connection;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Advances the idle timers of an endpoint's links, and sends their heartbeats and receipts, with one timer. For the I/O
 * thread.
 */
final class LivenessTimer {
    static final long STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A longer step means that this side was paused, so the excess is not counted against the other side. */
    private static final long LONGEST_STEP_NANOS = STEP_NANOS * 3 / 2;

    private final IoThread io;
    private final List<Link> links = new ArrayList<>();
    private final List<Link> newcomers = new ArrayList<>();
    private boolean running;
    private long steppedAt;

    LivenessTimer(IoThread io) {
        this.io = io;
    }

    /** Looks after the link until it closes. */
    void add(Link link) {
        // It has missed the start of the present step, so that one is not counted for it.
        newcomers.add(link);
        if (!running) {
            running = true;
            stepLater();
        }
    }

    private void step() {
        long now = System.nanoTime();
        long elapsed = Math.min(now - steppedAt, LONGEST_STEP_NANOS);
        steppedAt = now;
        links.forEach(link -> link.idleTimer.step(link.isListening() ? elapsed : 0));
        links.addAll(newcomers);
        newcomers.clear();
        links.removeIf(link -> link.idleTimer.isClosed());
        running = !links.isEmpty();
        if (running) {
            stepLater();
        }
        links.forEach(link -> link.receipts.sendIfDue());
        links.forEach(link -> link.heartbeats.sendIfDue());
    }

    /** At a whole step of the clock, to share a wake-up with the TCP links' own periodic checks. */
    private void stepLater() {
        io.executeAfter(STEP_NANOS - Math.floorMod(System.nanoTime(), STEP_NANOS), this::step);
    }
}
