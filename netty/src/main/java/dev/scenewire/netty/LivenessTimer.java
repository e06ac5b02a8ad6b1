package dev.scenewire.netty;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Counts the silence of an endpoint's links, and sends their heartbeats and receipts, with one timer. For the I/O thread. */
final class LivenessTimer {
    static final long STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A step that comes later than this shows that this side was held up, and the rest of it does not count. */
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
        links.forEach(link -> link.silence.step(link.isListening() ? elapsed : 0));
        links.addAll(newcomers);
        newcomers.clear();
        links.removeIf(link -> link.silence.isClosed());
        running = !links.isEmpty();
        if (running) {
            stepLater();
        }
        links.forEach(link -> link.receipts.sendIfDue());
        links.forEach(link -> link.heartbeats.sendIfDue());
    }

    /** At a whole step of the clock, to share a wake-up with the reviews of each {@link ReadLoan}. */
    private void stepLater() {
        io.executeAfter(STEP_NANOS - Math.floorMod(System.nanoTime(), STEP_NANOS), this::step);
    }
}
