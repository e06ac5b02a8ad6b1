package dev.scenewire.internal.sync;

import dev.scenewire.Behaviour;
import dev.scenewire.internal.log.WorldLog;
import dev.scenewire.internal.platform.TaskQueue;
import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.reply.ReplyState;
import dev.scenewire.internal.reply.Requester;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.time.NetworkClock;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.net.NetworkSettings;
import dev.scenewire.net.Reply;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the bodies of calls that return a reply, and passes each answer on once: when it comes, or when time is up. */
public final class Replies implements ReplyState.Context {
    /** A body's reply that had not ended when the body returned. */
    private static final class Awaited {
        final Requester requester;
        final PlayerState caller;
        final double deadline;

        Awaited(Requester requester, PlayerState caller, double deadline) {
            this.requester = requester;
            this.caller = caller;
            this.deadline = deadline;
        }
    }

    private final NetworkSettings settings;
    private final NetworkClock clock;
    private final CallbackFailures failures;
    private final WorldLog log;
    private final TaskQueue posted = new TaskQueue();

    /** In the order of their deadlines. */
    private final Set<Awaited> awaited = new LinkedHashSet<>();

    private final Map<PlayerState, Integer> awaitedByCaller = new HashMap<>();
    private volatile boolean closed;

    Replies(NetworkSettings settings, NetworkClock clock, CallbackFailures failures, WorldLog log) {
        this.settings = settings;
        this.clock = clock;
        this.failures = failures;
        this.log = log;
    }

    public static Reply.Failure tooMany(int limit) {
        return new Reply.Failure(
                Reply.Reason.REFUSED, limit + " replies are waiting already, which is maxWaitingReplies");
    }

    public static Reply.Failure timedOut(float seconds) {
        return new Reply.Failure(Reply.Reason.TIMED_OUT, "there was no answer in " + seconds + " s");
    }

    /** What the caller gets of a reply that has just been asked for. Even one that has ended waits for a tick. */
    public Reply<?> handOut(ReplyState<?> reply) {
        if (!reply.isDone() || closed) {
            return reply;
        }
        ReplyState<?> later = new ReplyState<>(this);
        post(() -> reply.passTo(later));
        return later;
    }

    /** Runs a request's body, and has its answer reach the requester in its arguments. */
    void run(Behaviour behaviour, Arguments arguments, PlayerState caller) {
        Requester requester = arguments.takeRequester();
        if (!awaited.isEmpty() && awaitedByCaller.getOrDefault(caller, 0) >= settings.maxWaitingReplies()) {
            requester.fail(tooMany(settings.maxWaitingReplies()));
            return;
        }
        Reply<?> reply;
        try {
            arguments.invokeOn(behaviour);
            reply = Objects.requireNonNull(arguments.takeReply(), "it returned null in place of a Reply");
        } catch (Throwable failure) {
            failures.report(behaviour, arguments.call().name, failure);
            requester.fail(Reply.Reason.THREW, ReplyState.THREW);
            return;
        }
        if (reply instanceof ReplyState<?> state && state.isDone()) {
            state.passTo(requester);
        } else {
            await(reply, new Awaited(requester, caller, clock.listened() + settings.replySeconds()));
        }
    }

    /** Ends the replies whose answers have come from other threads, or whose time is up. */
    public void runDue() {
        // Only what is there now, so that a callback which asks again cannot hold the tick.
        for (int left = posted.size(); left > 0; left--) {
            Objects.requireNonNull(posted.poll()).run();
        }
        while (!awaited.isEmpty() && awaited.iterator().next().deadline <= clock.listened()) {
            fail(awaited.iterator().next(), timedOut(settings.replySeconds()));
        }
    }

    public boolean anyDue() {
        return posted.size() > 0;
    }

    /** Ends every reply, as there will be no more ticks. */
    public void close() {
        closed = true;
        runDue();
        List.copyOf(awaited).forEach(this::abandon);
    }

    @Override
    public void post(Runnable task) {
        if (!closed) {
            posted.add(task);
        }
    }

    @Override
    public void callbackFailed(Throwable failure) {
        failures.report(null, "A reply's callback", failure);
    }

    @Override
    public void stageFailed(Throwable failure) {
        log.warnSparingly(List.of("stage", failure.getClass()), "The stage of a reply failed: " + failure);
    }

    private void await(Reply<?> reply, Awaited entry) {
        awaited.add(entry);
        awaitedByCaller.merge(entry.caller, 1, Integer::sum);
        reply.then(value -> succeed(entry, value)).onFailure(failure -> fail(entry, failure));
        if (closed) {
            abandon(entry);
        } else if (reply instanceof ReplyState<?> state) {
            state.awaitStageIn(this);
        }
    }

    private void abandon(Awaited entry) {
        fail(entry, new Reply.Failure(Reply.Reason.DISCONNECTED, "the world has closed"));
    }

    private void succeed(Awaited entry, @Nullable Object value) {
        if (remove(entry)) {
            entry.requester.succeed(value);
        }
    }

    private void fail(Awaited entry, Reply.Failure failure) {
        if (remove(entry)) {
            entry.requester.fail(failure);
        }
    }

    private boolean remove(Awaited entry) {
        boolean present = awaited.remove(entry);
        if (present) {
            awaitedByCaller.computeIfPresent(entry.caller, (caller, count) -> count == 1 ? null : count - 1);
        }
        return present;
    }
}
