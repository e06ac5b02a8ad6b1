package dev.scenewire.internal.replication;

import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.reply.Requester;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.sync.Replies;
import dev.scenewire.internal.util.IdMap;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Reply;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The calls with a reply that this peer has sent to one other, and whose answers it waits for. They count from 0. */
public final class OpenRequests {
    /** A client may have this share of the limit waiting with another, so that it cannot use up that one's line. */
    private static final int RELAYED_SHARE = 16;

    /** @param relayedFor the client whose call caused it, or null where it is this peer's own */
    private record Request(
            RemoteCall call, Requester requester, @Nullable PlayerState relayedFor, double since) {}

    private final int limit;
    private final IdMap<Request> byNumber = new IdMap<>();
    private final Map<PlayerState, Integer> relayed = new HashMap<>();
    private int own;
    private int count;
    private long oldest;
    private long next;

    /** The seconds for which the other peer has been connected. */
    private double time;

    public OpenRequests(int limit) {
        this.limit = limit;
    }

    /** Fails a request if there is no room for it, and returns whether there is. */
    public boolean admit(Arguments arguments, PlayerState asker) {
        int most = asker.isLocal() ? limit : Math.max(1, limit / RELAYED_SHARE);
        boolean hasRoom = (asker.isLocal() ? own : relayed.getOrDefault(asker, 0)) < most;
        if (!hasRoom) {
            arguments.takeRequester().fail(Replies.tooMany(most));
        }
        return hasRoom;
    }

    /** The number that the next request will get. */
    public long nextNumber() {
        return next;
    }

    public void add(Arguments arguments, PlayerState asker) {
        byNumber.put(
                next++, new Request(arguments.call(), arguments.takeRequester(), asker.isLocal() ? null : asker, time));
        count++;
        if (asker.isLocal()) {
            own++;
        } else {
            relayed.merge(asker, 1, Integer::sum);
        }
    }

    /** Reads the rest of an {@code ANSWER} record. {@code beforeEnd} tells the game of all that came before it. */
    public void readAnswer(Input in, boolean fromClient, Runnable beforeEnd) {
        long number = in.readId();
        if (number >= next) {
            throw Violation.malformed("it answered request " + number + ", which was never made");
        }
        Request request = byNumber.get(number);
        if (request == null) {
            // Its time is up.
            in.skipRest();
            return;
        }
        int nonFinite = in.nonFiniteNumbers();
        Reply.Failure failure = Answers.readFailure(in);
        Object value = failure == null ? request.call.replyType().read(in) : null;
        in.expectEnd();
        if (in.takeRefusal() != null) {
            failure = new Reply.Failure(
                    Reply.Reason.OBJECT_GONE, "the answer needs an object that is destroyed or hidden");
        } else if (fromClient && !request.call.allowNonFinite && in.nonFiniteNumbers() != nonFinite) {
            failure = new Reply.Failure(Reply.Reason.REFUSED, "the answer has a number that is not finite");
        }
        remove(number);
        beforeEnd.run();
        if (failure == null) {
            request.requester.succeed(value);
        } else {
            request.requester.fail(failure);
        }
    }

    /** Counts this many more seconds, and fails the requests that have waited for longer than {@code timeout}. */
    public void advance(double seconds, float timeout) {
        time += seconds;
        while (count > 0 && time - Objects.requireNonNull(byNumber.get(oldest)).since > timeout) {
            remove(oldest).fail(Replies.timedOut(timeout));
        }
    }

    /** Fails all that are open now, oldest first. */
    public void failAll(String detail) {
        for (long end = next; count > 0 && oldest < end; ) {
            remove(oldest).fail(Reply.Reason.DISCONNECTED, detail);
        }
    }

    private Requester remove(long number) {
        Request request = Objects.requireNonNull(byNumber.get(number));
        byNumber.remove(number);
        if (request.relayedFor == null) {
            own--;
        } else {
            relayed.computeIfPresent(request.relayedFor, (asker, open) -> open == 1 ? null : open - 1);
        }
        if (--count == 0) {
            oldest = next;
        }
        while (count > 0 && byNumber.get(oldest) == null) {
            oldest++;
        }
        return request.requester;
    }
}
