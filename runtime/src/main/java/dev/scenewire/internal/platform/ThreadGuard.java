package dev.scenewire.internal.platform;

import org.jspecify.annotations.Nullable;

/** Lets one thread at a time change a world's shared state: the one that ticked it last. */
public final class ThreadGuard {
    /** Null where no thread may write. */
    private @Nullable Object owner = Platform.currentThread();

    /** Until the first tick, any thread may help to set a world up. */
    private boolean started;

    /** The quick test that each synced write makes. If it fails, {@link #allows} has the last word. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isOwner() {
        return Platform.currentThread() == owner;
    }

    public boolean allows() {
        return isOwner() || mayTakeOver();
    }

    public void require(String action) {
        if (!allows()) {
            throw refusal(action);
        }
    }

    public static IllegalStateException refusal(String action) {
        return new IllegalStateException(
                action + " came from the thread '" + Platform.threadName(Platform.currentThread())
                        + "', which does not tick this world. Hand it to the world with world.post(() -> ...).");
    }

    public boolean isStarted() {
        return started;
    }

    /** Gives the right to write to the calling thread. */
    public void claim() {
        if (!isOwner()) {
            owner = Platform.currentThread();
        }
        started = true;
    }

    public void release() {
        owner = null;
    }

    private synchronized boolean mayTakeOver() {
        if (started && owner != null && !Platform.isAlive(owner)) {
            owner = Platform.currentThread();
            return true;
        }
        return !started;
    }
}
