package dev.scenewire.server;

import org.jspecify.annotations.Nullable;

/** Whether the server is on its way down, and whether the worlds' time is up. Any thread may call it. */
final class Drain {
    private final float seconds;
    private volatile @Nullable Moment begun;
    private volatile boolean cutShort;

    Drain(float seconds) {
        this.seconds = seconds;
    }

    /** Returns whether this call began it. A later one does not move the deadline. */
    synchronized boolean begin() {
        if (begun != null) {
            return false;
        }
        begun = Moment.now();
        return true;
    }

    synchronized void cutShort() {
        cutShort = true;
        begin();
    }

    boolean hasBegun() {
        return begun != null;
    }

    boolean isOverdue() {
        Moment start = begun;
        return cutShort || (start != null && start.secondsAgo() >= seconds);
    }
}
