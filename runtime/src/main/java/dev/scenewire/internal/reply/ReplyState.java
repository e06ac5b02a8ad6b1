package dev.scenewire.internal.reply;

import dev.scenewire.net.Reply;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A reply that one thread ends and listens to. Only its first ending counts. */
public final class ReplyState<T extends @Nullable Object> implements Reply<T>, Requester {
    /** What a caller is told of an exception, whose own text may be private. */
    public static final String THREW = "the call failed where it ran, and that peer's log says why";

    /** The world that a reply is used in. */
    public interface Context {
        /** Runs a task on the thread that ticks. Any thread may call it. */
        void post(Runnable task);

        void callbackFailed(Throwable failure);

        void stageFailed(Throwable failure);
    }

    private final class Callbacks implements Requester {
        private final @Nullable Consumer<? super T> forValue;
        private final @Nullable Consumer<? super Failure> forFailure;

        Callbacks(@Nullable Consumer<? super T> forValue, @Nullable Consumer<? super Failure> forFailure) {
            this.forValue = forValue;
            this.forFailure = forFailure;
        }

        @Override
        public void succeed(@Nullable Object result) {
            run(forValue, value());
        }

        @Override
        public void fail(Failure cause) {
            run(forFailure, cause);
        }
    }

    private @Nullable Context context;

    /** What it is to end with, until a world takes it on. */
    private @Nullable CompletionStage<? extends T> stage;

    private boolean done;
    private @Nullable Object value;
    private @Nullable Failure failure;

    // Most replies have one callback of each kind at most.
    private @Nullable Consumer<? super T> onValue;
    private @Nullable Consumer<? super Failure> onFailure;

    /** The further callbacks, and the requests whose bodies have returned this reply. */
    private @Nullable Set<Requester> listeners;

    /** Whether it is a call's reply, which its call's own limits end. */
    private final boolean ofCall;

    /** With a context, it is the reply that a caller gets. */
    public ReplyState(@Nullable Context context) {
        this.context = context;
        ofCall = context != null;
    }

    public static <T extends @Nullable Object> ReplyState<T> of(T value) {
        ReplyState<T> reply = new ReplyState<>(null);
        reply.done = true;
        reply.value = value;
        return reply;
    }

    public static <T extends @Nullable Object> ReplyState<T> failed(Failure failure) {
        ReplyState<T> reply = new ReplyState<>(null);
        reply.fail(failure);
        return reply;
    }

    public static <T extends @Nullable Object> ReplyState<T> from(CompletionStage<? extends T> stage) {
        ReplyState<T> reply = new ReplyState<>(null);
        reply.stage = stage;
        return reply;
    }

    /** Starts to wait for the stage, if there is one. With no world, the reply ends on the stage's own thread. */
    public void awaitStageIn(@Nullable Context world) {
        CompletionStage<? extends T> awaited = stage;
        if (awaited == null) {
            return;
        }
        stage = null;
        context = world;
        awaited.whenComplete((result, thrown) -> {
            if (world == null) {
                endWith(result, thrown);
            } else {
                world.post(() -> endWith(result, thrown));
            }
        });
    }

    public boolean isOfCall() {
        return ofCall;
    }

    /** For one that has not ended. */
    public void addListener(Requester listener) {
        listeners = listeners == null ? new LinkedHashSet<>() : listeners;
        listeners.add(listener);
    }

    public void removeListener(Requester listener) {
        if (listeners != null) {
            listeners.remove(listener);
        }
    }

    /** For one that has ended: ends another in the same way. */
    public void passTo(Requester requester) {
        if (failure == null) {
            requester.succeed(value);
        } else {
            requester.fail(failure);
        }
    }

    @Override
    public void succeed(@Nullable Object result) {
        if (!done) {
            value = result;
            finish();
        }
    }

    @Override
    public void fail(Failure cause) {
        if (!done) {
            failure = cause;
            finish();
        }
    }

    @Override
    public Reply<T> then(Consumer<? super T> callback) {
        Objects.requireNonNull(callback, "callback");
        if (!done && onValue == null) {
            onValue = callback;
        } else if (!done) {
            addListener(new Callbacks(callback, null));
        } else if (failure == null) {
            callback.accept(value());
        }
        return this;
    }

    @Override
    public Reply<T> onFailure(Consumer<? super Failure> callback) {
        Objects.requireNonNull(callback, "callback");
        if (!done && onFailure == null) {
            onFailure = callback;
        } else if (!done) {
            addListener(new Callbacks(null, callback));
        } else if (failure != null) {
            callback.accept(failure);
        }
        return this;
    }

    @Override
    public boolean isDone() {
        return done;
    }

    @Override
    public String toString() {
        return "Reply[" + (!done ? "waiting" : failure == null ? value : failure) + "]";
    }

    private void endWith(@Nullable Object result, @Nullable Throwable thrown) {
        if (thrown == null) {
            succeed(result);
            return;
        } else if (context != null) {
            context.stageFailed(thrown);
        }
        fail(Reason.THREW, THREW);
    }

    private void finish() {
        Consumer<? super T> forValue = onValue;
        Consumer<? super Failure> forFailure = onFailure;
        done = true;
        onValue = null;
        onFailure = null;
        if (failure != null) {
            run(forFailure, failure);
        } else {
            run(forValue, value());
        }
        Set<Requester> others = listeners;
        listeners = null;
        if (others != null) {
            others.forEach(this::passTo);
        }
    }

    /** One callback's failure must not cost the others their turn. */
    private <V extends @Nullable Object> void run(@Nullable Consumer<? super V> callback, V argument) {
        try {
            if (callback != null) {
                callback.accept(argument);
            }
        } catch (Throwable thrown) {
            if (context == null) {
                throw thrown;
            }
            context.callbackFailed(thrown);
        }
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The weaver has matched the call's type with the reply's.
    private T value() {
        return (T) value;
    }
}
