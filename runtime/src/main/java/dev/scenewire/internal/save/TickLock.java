package dev.scenewire.internal.save;

import dev.scenewire.SaveException;
import dev.scenewire.internal.platform.Platform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time use a file's keys, in order of arrival, and ends that thread's transaction. Game code
 * cannot be run again, and a get does not say whether a set will follow, so a world holds this from its first use of a
 * key until its tick ends. There is one lock for the whole file, because worlds that lock keys in opposite orders would
 * deadlock.
 *
 * <p>A tick that keeps another waiting past the limit is rolled back, so no wait is endless. A caller that must not be
 * rolled back between two steps holds this object's monitor across them.
 */
final class TickLock {
    private static final int WARNING_SECONDS = 2;

    /** Between ticks nothing marks the end of a get and set, so a get holds the lock for just a moment. */
    private static final long BETWEEN_TICKS_MILLIS = 100;

    private static final int EXPIRIES_OF_A_WATCHER = 3;

    /** One world's claim on the lock, guarded by the lock's monitor. */
    static final class Holder {
        private boolean inTick;
        private int expiries;

        /** Why its current tick was rolled back, or null. */
        private @Nullable String rollback;

        /** A world that only watches between ticks would otherwise delay the others again with each get. */
        boolean readsWithoutLock(boolean inTick) {
            return inTick ? rollback != null : expiries >= EXPIRIES_OF_A_WATCHER;
        }

        void noteWrite() {
            expiries = 0;
        }
    }

    private final SaveFile file;
    private final SharedTable table;
    private final int limitSeconds;

    /** More than one where a world's callback uses another world. They then share the transaction. */
    private final List<Holder> holders = new ArrayList<>();

    private final Queue<Holder> queue = new ArrayDeque<>();
    private @Nullable Object owner;
    private volatile long transaction = 1;
    private boolean warned;

    TickLock(SaveFile file, SharedTable table, int limitSeconds) {
        this.file = file;
        this.table = table;
        this.limitSeconds = limitSeconds;
    }

    /** The number of the current transaction, or of the next if there is none. */
    long transaction() {
        return transaction;
    }

    /** Waits for the lock, and returns the transaction's number. Throws if the holder's tick has been rolled back. */
    synchronized long acquire(Holder holder, boolean inTick) {
        requireNotRolledBack(holder);
        boolean ownThread = Platform.currentThread().equals(owner);
        if (!ownThread || !holders.contains(holder)) {
            holders.remove(holder);
            if (!ownThread || !isHeldByATick()) {
                if (ownThread) {
                    holders.clear();
                }
                if (!holders.isEmpty() || !queue.isEmpty()) {
                    awaitTurn(holder);
                }
                owner = Platform.currentThread();
            }
            holders.add(holder);
        }
        holder.inTick = inTick;
        return transaction;
    }

    /** Commits, unless an outer tick goes on. Returns why the holder's tick was rolled back, or null. */
    synchronized @Nullable String release(Holder holder) {
        if (holders.remove(holder)) {
            commitUnlessInTick();
            notifyAll();
        }
        String rollback = holder.rollback;
        holder.rollback = null;
        return rollback;
    }

    synchronized void commitUnlessInTick() {
        if (!isHeldByATick()) {
            table.commit();
            transaction++;
        }
    }

    /** Commits what the calling thread's tick has changed so far. The tick keeps the lock. */
    synchronized void commitSoFar(Holder holder) {
        requireNotRolledBack(holder);
        if (Platform.currentThread().equals(owner)) {
            table.commit();
        }
    }

    /** Undoes a transaction, unless it has ended, and refuses its tick's later writes. The reason follows "as". */
    synchronized void rollBack(long number, String reason) {
        if (number != transaction || !isHeldByATick()) {
            return;
        }
        String message =
                "The tick on the thread '" + ownerName() + "' saves none of its changes to " + file + ", as " + reason;
        for (Holder holder : holders) {
            holder.rollback = holder.inTick ? message : null;
        }
        holders.clear();
        table.rollBack();
        transaction++;
        notifyAll();
        SaveLog.error(message);
    }

    /** The reason for a rollback at the limit. */
    String keptWaiting(String whom) {
        return "it kept " + whom + " waiting for " + limitSeconds
                + " s. Move slow work out of ticks that use persistent keys.";
    }

    private void awaitTurn(Holder holder) {
        queue.add(holder);
        try (Wait wait = new Wait()) {
            while (!holder.equals(queue.peek())) {
                wait.poll(this);
            }
            wait.restart();
            while (!holders.isEmpty()) {
                wait.poll(this);
                if (isHeldByATick()) {
                    checkOnTick(wait);
                } else if (wait.hasLasted(BETWEEN_TICKS_MILLIS)) {
                    holders.forEach(late -> late.expiries++);
                    holders.clear();
                }
            }
        } finally {
            queue.remove(holder);
        }
    }

    private void checkOnTick(Wait wait) {
        if (Platform.threads().isExiting(Objects.requireNonNull(owner))) {
            // That tick never returns, so it has made all its changes.
            holders.clear();
            commitUnlessInTick();
        } else if (wait.hasLasted(limitSeconds * 1000L)) {
            rollBack(
                    transaction, keptWaiting(Platform.threads().isShuttingDown() ? "the JVM's exit" : "another world"));
        } else if (!warned && wait.hasLasted(WARNING_SECONDS * 1000L)) {
            warned = true;
            SaveLog.warn(
                    "The thread '" + Platform.threadName(Platform.currentThread()) + "' has waited " + WARNING_SECONDS
                            + " s for the tick on '" + ownerName() + "', which uses " + file + ", and waits up to "
                            + limitSeconds + " s. Move slow work out of such ticks, or give each world its own file."
                            + " This is logged once.");
        }
    }

    private String ownerName() {
        return Platform.threadName(Objects.requireNonNull(owner));
    }

    private boolean isHeldByATick() {
        for (int i = 0; i < holders.size(); i++) {
            if (holders.get(i).inTick) {
                return true;
            }
        }
        return false;
    }

    private static void requireNotRolledBack(Holder holder) {
        if (holder.rollback != null) {
            throw new SaveException(holder.rollback, null);
        }
    }
}
