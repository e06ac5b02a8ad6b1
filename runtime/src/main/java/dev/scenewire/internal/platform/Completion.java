package dev.scenewire.internal.platform;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** The outcome of background work. It is settled first and published later, so that no waiter waits for game code. */
public final class Completion {
    private final CompletableFuture<@Nullable Throwable> outcome = new CompletableFuture<>();
    private final CompletableFuture<Void> published = new CompletableFuture<>();

    /** For game code. Whatever that does to it has no effect on the work. */
    public CompletionStage<Void> stage() {
        return published;
    }

    /** Null stands for success. */
    public void settle(@Nullable Throwable failure) {
        outcome.complete(failure);
    }

    /** Waits until it is settled. An interrupt does not end the wait, and stays set. */
    public void await() {
        outcome.join();
    }

    /** Waits, and then completes the stage, whose callbacks run on this thread. Only the first call counts. */
    public void publish() {
        Throwable failure = outcome.join();
        if (failure == null) {
            published.complete(null);
        } else {
            published.completeExceptionally(failure);
        }
    }
}
