package dev.scenewire.internal.save;

import dev.scenewire.SaveException;
import dev.scenewire.internal.platform.Platform;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other threads out of one world's persistent keys during a tick or a call. Only shutdown hooks, and threads that
 * began a call before the world's first tick, ever wait for it. It is reentrant and fair.
 */
final class WorldLock {
    private final int limitSeconds;
    private final Queue<Object> queue = new ArrayDeque<>();
    private volatile @Nullable Object owner;
    private int depth;

    WorldLock(int limitSeconds) {
        this.limitSeconds = limitSeconds;
    }

    boolean isHeldByCurrentThread() {
        return Platform.currentThread().equals(owner);
    }

    /** Returns whether the lock was taken from a thread that is inside {@code System.exit}. */
    synchronized boolean acquire() {
        boolean taken = false;
        if (!isHeldByCurrentThread()) {
            taken = (owner != null || !queue.isEmpty()) && awaitTurn();
            owner = Platform.currentThread();
            depth = 0;
        }
        depth++;
        return taken;
    }

    synchronized void release() {
        if (--depth == 0) {
            owner = null;
            if (!queue.isEmpty()) {
                notifyAll();
            }
        }
    }

    private boolean awaitTurn() {
        Object self = Platform.currentThread();
        queue.add(self);
        try (Wait wait = new Wait()) {
            while (true) {
                Object other = owner;
                if (self.equals(queue.peek())
                        && (other == null || Platform.threads().isExiting(other))) {
                    return other != null;
                } else if (other != null && wait.hasLasted(limitSeconds * 1000L)) {
                    throw new SaveException(
                            "The thread '" + Platform.threadName(other) + "' has kept this world's persistent keys for "
                                    + limitSeconds + " s. Move slow work out of its ticks.",
                            null);
                }
                wait.poll(this);
            }
        } finally {
            queue.remove(self);
        }
    }
}
