package dev.scenewire.internal.save;

import dev.scenewire.SaveException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Saves edits on a thread that lives only while there are any. It never holds its monitor while it uses the disk. */
final class Saver {
    private static final long PAUSE_MILLIS = 250;
    private static final long RETRY_MILLIS = 1000;

    private final SaveFile file;
    private Map<String, Edit> waiting = new HashMap<>();
    private @Nullable Thread thread;
    private boolean closing;
    private volatile @Nullable String problem;

    Saver(SaveFile file) {
        this.file = file;
    }

    /** These edits reach the file together. */
    synchronized void submit(Map<String, Edit> edits) {
        addTo(waiting, edits);
        if (thread == null) {
            Thread started = new Thread(this::run, "scenewire-save");
            // A disk that stays full must not keep the JVM alive.
            started.setDaemon(true);
            started.start();
            thread = started;
        }
    }

    /** Why the latest attempt failed, with the fix, or null if it did not. */
    @Nullable
    String problem() {
        return problem;
    }

    /** Waits for one last attempt at what is left. An interrupt tells a loop to close, so it cannot stop this. */
    void close() {
        Thread last;
        synchronized (this) {
            closing = true;
            last = thread;
            notifyAll();
        }
        boolean interrupted = false;
        while (last != null && last.isAlive()) {
            try {
                last.join();
            } catch (InterruptedException interrupt) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void run() {
        for (boolean last = false; !last; ) {
            Map<String, Edit> edits;
            synchronized (this) {
                if (waiting.isEmpty()) {
                    thread = null;
                    return;
                }
                edits = waiting;
                waiting = new HashMap<>();
                last = closing;
            }
            problem = attempt(edits);
            rest(edits);
        }
    }

    private @Nullable String attempt(Map<String, Edit> edits) {
        try {
            file.update(edits);
            return null;
        } catch (SaveException refusal) {
            return String.valueOf(refusal.getMessage());
        } catch (IOException failure) {
            return failure + ". Check that the disk has room and that the folder is writable.";
        } catch (InterruptedException | RuntimeException | OutOfMemoryError failure) {
            return failure + ".";
        }
    }

    /** Keeps what failed, and lets more edits gather. */
    @SuppressWarnings("WaitNotInLoop") // Waking early only makes the next save early.
    private synchronized void rest(Map<String, Edit> attempted) {
        if (problem != null) {
            addTo(attempted, waiting);
            waiting = attempted;
        }
        try {
            if (!closing) {
                wait(problem == null ? PAUSE_MILLIS : RETRY_MILLIS);
            }
        } catch (InterruptedException interrupt) {
            // The edits are still owed, and a thread that stays interrupted cannot use a channel.
        }
    }

    private static void addTo(Map<String, Edit> earlier, Map<String, Edit> later) {
        later.forEach((name, edit) -> earlier.merge(name, edit, Edit::then));
    }
}
