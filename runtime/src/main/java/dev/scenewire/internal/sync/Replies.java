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
    private final class Awaited implements Requester {
        final Reply<?> reply;
        final Requester requester;
        final PlayerState caller;
        final double deadline = clock.listened() + settings.replySeconds();
        boolean ended;

        Awaited(Reply<?> reply, Requester requester, PlayerState caller) {
            this.reply = reply;
            this.requester = requester;
            this.caller = caller;
        }

        @Override
        public void succeed(@Nullable Object value) {
            if (end()) {
                requester.succeed(value);
            }
        }

        @Override
        public void fail(Reply.Failure failure) {
            if (end()) {
                requester.fail(failure);
            }
        }

        /** Returns whether this is its first ending. Many requests may share one reply, which must not keep those that have timed out. */
        private boolean end() {
            if (ended) {
                return false;
            }
            ended = true;
            timed.remove(this);
            awaitedByCaller.computeIfPresent(caller, (player, count) -> count == 1 ? null : count - 1);
            if (reply instanceof ReplyState<?> state) {
                state.removeListener(this);
            }
            return true;
        }
    }

    private final NetworkSettings settings;
    private final NetworkClock clock;
    private final CallbackFailures failures;
    private final WorldLog log;
    private final TaskQueue posted = new TaskQueue();

    /** Those that have a deadline, in its order. */
    private final Set<Awaited> timed = new LinkedHashSet<>();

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
                Reply.Reason.REFUSED, limit + " replies are waiting already, and maxWaitingReplies allows no more");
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
        if (!awaitedByCaller.isEmpty() && awaitedByCaller.getOrDefault(caller, 0) >= settings.maxWaitingReplies()) {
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
            await(new Awaited(reply, requester, caller));
        }
    }

    /** Ends the replies whose answers have come from other threads, or whose time is up. */
    public void runDue() {
        // Only what is there now, so that a callback which asks again cannot hold the tick.
        for (int left = posted.size(); left > 0; left--) {
            Objects.requireNonNull(posted.poll()).run();
        }
        while (!timed.isEmpty() && timed.iterator().next().deadline <= clock.listened()) {
            timed.iterator().next().fail(timedOut(settings.replySeconds()));
        }
    }

    public boolean anyDue() {
        return posted.size() > 0;
    }

    /** Ends every reply, as there will be no more ticks. */
    public void close() {
        closed = true;
        runDue();
        for (Awaited entry : List.copyOf(timed)) {
            abandon(entry);
        }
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

    private void await(Awaited entry) {
        awaitedByCaller.merge(entry.caller, 1, Integer::sum);
        // Another call's reply has limits of its own, which allow for the time that its owner is away.
        if (!(entry.reply instanceof ReplyState<?> forwarded && forwarded.isOfCall())) {
            timed.add(entry);
        }
        if (closed) {
            abandon(entry);
        } else if (entry.reply instanceof ReplyState<?> state) {
            state.addListener(entry);
            state.awaitStageIn(this);
        } else {
            entry.reply.then(entry::succeed).onFailure(entry::fail);
        }
    }

    private static void abandon(Awaited entry) {
        entry.fail(Reply.Reason.DISCONNECTED, "the world has closed");
    }
}
