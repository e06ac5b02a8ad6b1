package dev.scenewire.server;

import org.jspecify.annotations.Nullable;

/** Whether the server is on its way down, and whether the worlds' time is up. Any thread may call it. */
final class Drain {
    private final float seconds;
    private volatile @Nullable Moment begun;
    private volatile @Nullable Moment cutShort;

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
        cutShort = cutShort == null ? Moment.now() : cutShort;
        begin();
    }

    boolean hasBegun() {
        return begun != null;
    }

    boolean isOverdue() {
        return secondsOverdue() >= 0;
    }

    /** For how long the worlds' time has been up. It is negative until then. */
    double secondsOverdue() {
        Moment start = begun;
        Moment cut = cutShort;
        return Math.max(start == null ? -1 : start.secondsAgo() - seconds, cut == null ? -1 : cut.secondsAgo());
    }
}
