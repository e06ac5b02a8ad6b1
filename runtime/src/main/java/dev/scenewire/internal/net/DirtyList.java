package dev.scenewire.internal.net;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The replicas that have changed since the last flush, so that a tick costs what changed and not what exists. It lists
 * them by ticket, because storing a reference would put the collector's write barrier on the path of a field's write.
 */
final class DirtyList {
    private static final int FIRST_CAPACITY = 16;

    private final Queue<Integer> returned = new ArrayDeque<>();
    private @Nullable Replica[] holders = new Replica[FIRST_CAPACITY];

    // What sending plain fields needs, side by side: in a large world a look at the replica would miss the cache.
    private @Nullable Networked[] behaviours = new Networked[FIRST_CAPACITY];
    private long[] ids = new long[FIRST_CAPACITY];
    private long[] slow = new long[FIRST_CAPACITY];

    private int issued;
    private int[] tickets = new int[FIRST_CAPACITY];
    private int size;

    /** The one thread that may write synced state: the last to have ticked. Null where none may. */
    private @Nullable Thread writer = Thread.currentThread();

    /** Until the first tick nothing is listed, so any thread may help to set a world up. */
    private boolean started;

    @SuppressWarnings("ReferenceEquality") // Each synced write comes here.
    boolean isWriterThread() {
        return Thread.currentThread() == writer;
    }

    boolean mayWriteOnThisThread() {
        return isWriterThread() || mayTakeOver();
    }

    private synchronized boolean mayTakeOver() {
        if (started && writer != null && !writer.isAlive()) {
            writer = Thread.currentThread();
            return true;
        }
        return !started;
    }

    /** Gives the right to write to this thread. */
    void claim() {
        writer = Thread.currentThread();
        if (!started) {
            started = true;
            for (int ticket = 0; ticket < issued; ticket++) {
                Replica replica = holders[ticket];
                if (replica != null && replica.dirty() != 0) {
                    add(ticket);
                }
            }
        }
    }

    void release() {
        writer = null;
    }

    int issueTicket(Replica replica) {
        int ticket = returned.isEmpty() ? issued++ : returned.remove();
        if (ticket == holders.length) {
            holders = Arrays.copyOf(holders, 2 * ticket);
            behaviours = Arrays.copyOf(behaviours, 2 * ticket);
            ids = Arrays.copyOf(ids, 2 * ticket);
            slow = Arrays.copyOf(slow, 2 * ticket);
        }
        holders[ticket] = replica;
        behaviours[ticket] = replica.behaviour;
        ids[ticket] = replica.id;
        return ticket;
    }

    void returnTicket(int ticket) {
        holders[ticket] = null;
        behaviours[ticket] = null;
        returned.add(ticket);
    }

    /** A replica that has gone may have passed its ticket on. */
    void copySlow(int ticket, Replica replica) {
        if (holders[ticket] == replica) {
            slow[ticket] = replica.slow;
        }
    }

    /** Sends a listed replica and returns which fields, or 0 unless all that changed have straight-line code. */
    long sendPlain(int index, Batch batch) {
        int ticket = tickets[index];
        Networked behaviour = Objects.requireNonNull(behaviours[ticket]);
        long mask = behaviour.dirty;
        if (mask == 0 || (mask & slow[ticket]) != 0) {
            return 0;
        }
        batch.addPlain(behaviour, ids[ticket], mask);
        behaviour.dirty = 0;
        return mask;
    }

    void add(int ticket) {
        if (!started) {
            return;
        } else if (size == tickets.length) {
            tickets = Arrays.copyOf(tickets, 2 * size);
        }
        tickets[size++] = ticket;
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Where a listed replica has gone, this is null, or another that need not be dirty. */
    @Nullable
    Replica get(int index) {
        return holders[tickets[index]];
    }

    void clear() {
        size = 0;
    }
}
