package dev.scenewire.netty.internal.connection;

import java.util.concurrent.TimeUnit;

/** Decides when a link writes a heartbeat. Any thread may report a write; the rest is for the I/O thread. */
public final class HeartbeatSender {
    private static final long OFF = 0;
    private static final long SHORTEST_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final long LONGEST_NANOS = TimeUnit.DAYS.toNanos(1);

    /** The interval until a busy world polls the connection and chooses its own. */
    private static final long UNPOLLED_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Link link;
    private final IoThread io;
    private final IdleTimer idleTimer;
    private volatile boolean unpolled;
    private volatile long writtenAt = System.nanoTime();
    private long beatAt = writtenAt;
    private long intervalNanos = OFF;
    private boolean timerSet;

    HeartbeatSender(Link link, IoThread io, IdleTimer idleTimer) {
        this.link = link;
        this.io = io;
        this.idleTimer = idleTimer;
    }

    public void wrote() {
        writtenAt = System.nanoTime();
    }

    public void setUnpolled(boolean unpolled) {
        this.unpolled = unpolled;
    }

    void setInterval(double seconds) {
        intervalNanos = Math.max(SHORTEST_NANOS, Math.min(LONGEST_NANOS, (long) (seconds * 1e9)));
        sendIfDue();
    }

    /** The {@link LivenessTimer} calls this. Only a heartbeat that is due before its next step gets its own timer. */
    void sendIfDue() {
        if (intervalNanos == OFF && unpolled && System.nanoTime() - beatAt >= UNPOLLED_NANOS) {
            intervalNanos = UNPOLLED_NANOS;
        }
        if (intervalNanos == OFF || !link.isOpen()) {
            return;
        }
        long now = System.nanoTime();
        // A browser sends no heartbeats and only answers pings, so it needs pings however much is written to it.
        boolean wantsAnswer = link.heartbeatsAreAnswered() && idleTimer.seconds() * 1e9 >= intervalNanos;
        long wait = intervalNanos - (wantsAnswer ? now - beatAt : Math.min(now - beatAt, now - writtenAt));
        if (wait <= 0) {
            beatAt = now;
            wait = intervalNanos;
            link.writeHeartbeat();
        }
        if (wait < LivenessTimer.STEP_NANOS && !timerSet) {
            timerSet = true;
            io.executeAfter(wait, () -> {
                timerSet = false;
                sendIfDue();
            });
        }
    }
}
