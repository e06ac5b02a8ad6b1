package dev.scenewire.net;

import dev.scenewire.internal.log.OneLine;
import dev.scenewire.internal.reply.ReplyState;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The answer to an {@code @Rpc.Host} or {@code @Rpc.Owner} call. The body makes one with a method here, and the caller
 * gets one that ends exactly once, inside a tick of its own world.
 *
 * <pre>{@code
 * bag.buy("rifle").then(this::show).onFailure(this::explain);
 * }</pre>
 *
 * @param <T> the value's type, which can be any that an argument can have, or {@code Void}
 */
public interface Reply<T extends @Nullable Object> {
    /** The kinds of failure. A constant's position is its code on the wire, so new ones go last. */
    enum Reason {
        /** The body returned {@link Reply#failed}, the arguments were not accepted, or too many replies are waiting. */
        REFUSED,
        /** The body, or the work that it waited for, threw. The exception is logged there and not sent. */
        THREW,
        /** The caller may not make this call, or has lost the object since it did. */
        NO_RIGHT,
        /** The object is destroyed, or hidden from the caller. */
        OBJECT_GONE,
        /** The session ended for the caller, or for the player who was to answer. The body may have run. */
        DISCONNECTED,
        /** No answer came within {@link NetworkSettings#withReplySeconds replySeconds}. The body may have run. */
        TIMED_OUT
    }

    /**
     * Why a reply has no value.
     *
     * @param detail the cause in words. It may come from the other side, so control characters in it are escaped
     */
    record Failure(Reason reason, String detail) {
        public Failure {
            Objects.requireNonNull(reason, "reason");
            detail = OneLine.of(detail);
        }

        @Override
        public String toString() {
            return detail.isEmpty() ? reason.name() : reason + ": " + detail;
        }
    }

    /** Answers at once. */
    static <T extends @Nullable Object> Reply<T> of(T value) {
        return ReplyState.of(value);
    }

    /** Answers when the stage completes, which it may do on any thread. */
    static <T extends @Nullable Object> Reply<T> from(CompletionStage<? extends T> stage) {
        return ReplyState.from(Objects.requireNonNull(stage, "stage"));
    }

    /** Refuses the call. The caller is told the reason. */
    static <T extends @Nullable Object> Reply<T> failed(String reason) {
        return ReplyState.failed(new Failure(Reason.REFUSED, Objects.requireNonNull(reason, "reason")));
    }

    /** Runs the callback with the value when it comes, or at once if it has. Returns this reply. */
    Reply<T> then(Consumer<? super T> callback);

    /** Runs the callback if the reply fails, or at once if it has. Returns this reply. */
    Reply<T> onFailure(Consumer<? super Failure> callback);

    /** Whether it has ended, with a value or a failure. */
    boolean isDone();
}
