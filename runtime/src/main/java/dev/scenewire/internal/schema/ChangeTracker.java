package dev.scenewire.internal.schema;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.platform.ThreadGuard;
import dev.scenewire.internal.wire.Rounding;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Records which synced fields have been written, for one page of one class. Each behaviour has a row, with a mask of its
 * dirty fields. Two levels of bits say which rows are dirty, so they are found in order and at the cost of their number.
 *
 * <p>Woven code calls the static methods with the tracker and the handle that the behaviour was bound to. The tracker is
 * null while the behaviour is not shared. A handle is a row, two bits for the authority that this peer lacks, and one
 * for whether it predicts the behaviour.
 */
public abstract class ChangeTracker {
    /** The row of behaviours that have gone. All its fields are dirty for good, so no write lists it. */
    public static final int NO_ROW = 0;

    private static final int NOT_HOST = 1;
    private static final int NOT_OWNER = 2;
    private static final int PREDICTED = 4;
    private static final int ROW_SHIFT = 3;
    private static final int WORD_SHIFT = 6;

    private final ThreadGuard thread;
    private final StepPhase phase;
    private long[] masks = {-1};
    private long[] dirtyRows = {0};
    private long[] dirtyWords = {0};
    private boolean listed;

    protected ChangeTracker(ThreadGuard thread, StepPhase phase) {
        this.thread = thread;
        this.phase = phase;
    }

    public static boolean mayWrite(
            Behaviour self, @Nullable ChangeTracker tracker, int handle, int field, boolean fromOwner) {
        boolean authority = (handle & (fromOwner ? NOT_OWNER : NOT_HOST)) == 0;
        return tracker == null || (authority && tracker.thread.isOwner()) || tracker.checkWrite(self, field, authority);
    }

    /** Inside a step, every peer that runs it may write an input, for the rest of that step. */
    public static boolean mayWriteInput(Behaviour self, @Nullable ChangeTracker tracker, int handle, int field) {
        if (tracker == null) {
            return true;
        }
        StepPhase phase = tracker.phase;
        if (phase.simulating && tracker.thread.isOwner()) {
            phase.inputOverwritten = true;
            return (handle & (NOT_HOST | PREDICTED)) != NOT_HOST;
        }
        boolean allowed = mayWrite(self, tracker, handle, field, true);
        // What a host writes for its bots says nothing of what its player saw.
        if (allowed && self.owner() != null) {
            phase.inputWritten(tracker.field(field));
        }
        return allowed;
    }

    /** Whether a write to a predicted field is this client's prediction, which is stored and never sent. */
    public static boolean predicts(@Nullable ChangeTracker tracker, int handle) {
        return (handle & PREDICTED) != 0 && tracker != null && tracker.phase.predicting && tracker.thread.isOwner();
    }

    public static boolean isReplaying(@Nullable ChangeTracker tracker) {
        return tracker != null && tracker.phase.replaying;
    }

    /** Throws for a rewind field that is showing its past. */
    public static void requirePresent(Behaviour self, @Nullable ChangeTracker tracker, int field) {
        if (tracker != null && tracker.phase.rewound != null) {
            tracker.phase.rewound.requirePresent(self, tracker.field(field));
        }
    }

    public static void changed(@Nullable ChangeTracker tracker, int handle, int field) {
        if (tracker != null) {
            tracker.trackerOf(field).mark(rowOf(handle), 1L << field);
        }
    }

    /** For a field with a precision, which has not changed for its readers until it passes a step. */
    public static void moved(
            @Nullable ChangeTracker tracker, int handle, int field, double before, double now, double step) {
        if (tracker != null && Rounding.separates(before, now, step)) {
            changed(tracker, handle, field);
        }
    }

    /** For a query field, whose next comparison must not take this write for a second change. */
    public static void replaced(@Nullable ChangeTracker tracker, int handle, int field) {
        if (tracker != null && rowOf(handle) != NO_ROW) {
            changed(tracker, handle, field);
            tracker.trackerOf(field).onReplaced(rowOf(handle), 1L << field);
        }
    }

    /** For an owner's reference. Assigning null is a change even if the field was null, as that may have stood for a hidden object. */
    public static void assigned(@Nullable ChangeTracker tracker, int handle, int field, @Nullable Object value) {
        if (tracker != null && value == null && rowOf(handle) != NO_ROW) {
            tracker.trackerOf(field).onNullAssigned(rowOf(handle), 1L << field);
        }
    }

    public static int rowOf(int handle) {
        return handle >>> ROW_SHIFT;
    }

    protected static int handleOf(int row, boolean host, boolean owner, boolean predicted) {
        return row << ROW_SHIFT | (host ? 0 : NOT_HOST) | (owner ? 0 : NOT_OWNER) | (predicted ? PREDICTED : 0);
    }

    protected abstract SyncedField field(int number);

    /** The rare part of a write's check: it is on another thread, or has no authority. Returns whether it may go on. */
    protected abstract boolean checkWrite(Behaviour behaviour, int field, boolean authority);

    /** The tracker of another page of the same class. It has the same rows. */
    protected abstract ChangeTracker page(int number);

    protected abstract void onReplaced(int row, long bit);

    protected abstract void onNullAssigned(int row, long bit);

    /** Called when a row becomes dirty in a tracker that is on no list of dirty ones. */
    protected abstract void onDirty();

    public final long dirty(int row) {
        return masks[row];
    }

    /** {@code mask} is not 0. */
    public final void mark(int row, long mask) {
        long before = masks[row];
        masks[row] = before | mask;
        if (before == 0) {
            index(row);
        }
    }

    public final void clean(int row) {
        int word = row >>> WORD_SHIFT;
        masks[row] = 0;
        dirtyRows[word] &= ~(1L << row);
        if (dirtyRows[word] == 0) {
            dirtyWords[word >>> WORD_SHIFT] &= ~(1L << word);
        }
    }

    /** The first dirty row after this one, or {@link #NO_ROW}. */
    public final int nextDirty(int row) {
        long later = dirtyRows[row >>> WORD_SHIFT] & (-2L << row);
        return later == 0
                ? firstDirtyAfterWord(row >>> WORD_SHIFT)
                : (row & -Long.SIZE) + Long.numberOfTrailingZeros(later);
    }

    /** Returns whether no row is dirty. The next write then calls {@link #onDirty} again. */
    public final boolean unlistIfClean() {
        listed = nextDirty(NO_ROW) != NO_ROW;
        return !listed;
    }

    /** Makes room for this many rows, and keeps those that fit. */
    protected final void resizeMasks(int rows) {
        masks = Arrays.copyOf(masks, rows);
        dirtyRows = Arrays.copyOf(dirtyRows, (rows >>> WORD_SHIFT) + 1);
        dirtyWords = Arrays.copyOf(dirtyWords, (dirtyRows.length >>> WORD_SHIFT) + 1);
    }

    /** Threads that set a world up together may lose each other's bits in the index, but not their own masks. */
    public final void rebuildIndex() {
        for (int row = 1; row < masks.length; row++) {
            if (masks[row] != 0) {
                index(row);
            }
        }
    }

    private ChangeTracker trackerOf(int field) {
        return field < Long.SIZE ? this : page(field >>> WORD_SHIFT);
    }

    /** Setting both bits every time is quicker than a test, which the processor could not predict. */
    private void index(int row) {
        int word = row >>> WORD_SHIFT;
        dirtyRows[word] |= 1L << row;
        dirtyWords[word >>> WORD_SHIFT] |= 1L << word;
        if (!listed) {
            list();
        }
    }

    private void list() {
        if (thread.isStarted()) {
            listed = true;
            onDirty();
        }
    }

    private int firstDirtyAfterWord(int word) {
        int group = word >>> WORD_SHIFT;
        long later = dirtyWords[group] & (-2L << word);
        while (later == 0) {
            if (++group == dirtyWords.length) {
                return NO_ROW;
            }
            later = dirtyWords[group];
        }
        int found = (group << WORD_SHIFT) + Long.numberOfTrailingZeros(later);
        return (found << WORD_SHIFT) + Long.numberOfTrailingZeros(dirtyRows[found]);
    }
}
