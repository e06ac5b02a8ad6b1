package dev.scenewire.internal.save;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time use a file's keys, in order of arrival. Game code cannot be rolled back, and a get does not
 * say whether a set will follow, so a world holds this from its first use of a key until its tick ends.
 *
 * <p>There is one lock for the whole file, because two worlds that lock keys in opposite orders would deadlock. The
 * next in line takes the lock from a holder that keeps it too long, so no wait is endless.
 */
final class TickLock {
    static final int STALL_SECONDS = 2;

    /** Between ticks nothing marks the end of a get and set, so a get holds the lock for just a moment. */
    private static final long BETWEEN_TICKS_MILLIS = 100;

    private static final int EXPIRIES_OF_A_WATCHER = 3;

    /** One world's claim on the lock. */
    static final class Holder {
        private boolean inTick;
        private final AtomicInteger expiries = new AtomicInteger();

        /** Whether its gets between ticks have kept others waiting several times, with no write since. */
        boolean onlyWatches() {
            return expiries.get() >= EXPIRIES_OF_A_WATCHER;
        }

        void noteWrite() {
            expiries.set(0);
        }
    }

    /** More than one where a world's callback uses another world. */
    private final List<Holder> holders = new ArrayList<>();

    private final Queue<Holder> queue = new ArrayDeque<>();
    private @Nullable Thread owner;

    /** Returns the thread of a stalled tick from which the lock had to be taken, or null. */
    synchronized @Nullable Thread acquire(Holder holder, boolean inTick) {
        holder.inTick = inTick;
        if (holders.contains(holder)) {
            owner = Thread.currentThread();
            return null;
        }
        Thread stalled = null;
        boolean ownThread = Thread.currentThread().equals(owner);
        if (!ownThread || !isHeldByATick()) {
            if (ownThread) {
                holders.clear();
            }
            if (!holders.isEmpty() || !queue.isEmpty()) {
                stalled = awaitTurn(holder);
            }
            owner = Thread.currentThread();
        }
        holders.add(holder);
        return stalled;
    }

    synchronized void release(Holder holder) {
        if (holders.remove(holder) && !queue.isEmpty()) {
            notifyAll();
        }
    }

    private @Nullable Thread awaitTurn(Holder holder) {
        queue.add(holder);
        try (Wait wait = new Wait()) {
            while (!holder.equals(queue.peek())) {
                wait.poll(this);
            }
            wait.restart();
            while (!holders.isEmpty()
                    && !wait.hasLasted(isHeldByATick() ? STALL_SECONDS * 1000L : BETWEEN_TICKS_MILLIS)) {
                wait.poll(this);
            }
            Thread stalled = isHeldByATick() ? owner : null;
            holders.forEach(late -> late.expiries.addAndGet(late.inTick ? 0 : 1));
            holders.clear();
            return stalled;
        } finally {
            queue.remove(holder);
        }
    }

    private boolean isHeldByATick() {
        for (int i = 0; i < holders.size(); i++) {
            if (holders.get(i).inTick) {
                return true;
            }
        }
        return false;
    }
}
