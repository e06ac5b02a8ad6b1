package dev.scenewire.server.internal.hosting;

import dev.scenewire.internal.platform.Stopwatch;
import org.jspecify.annotations.Nullable;

/** Whether the server is shutting down, and whether the worlds' deadline has passed. Any thread may call it. */
public final class DrainState {
    private final float seconds;
    private volatile @Nullable Stopwatch begun;
    private volatile boolean cutShort;

    public DrainState(float seconds) {
        this.seconds = seconds;
    }

    /** Returns whether this call began it. A later one does not move the deadline. */
    public synchronized boolean begin() {
        if (begun != null) {
            return false;
        }
        begun = Stopwatch.start();
        return true;
    }

    public synchronized void cutShort() {
        cutShort = true;
        begin();
    }

    public boolean hasBegun() {
        return begun != null;
    }

    boolean isOverdue() {
        Stopwatch start = begun;
        return cutShort || (start != null && start.elapsedSeconds() >= seconds);
    }
}
