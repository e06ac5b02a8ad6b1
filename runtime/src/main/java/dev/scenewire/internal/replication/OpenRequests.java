package dev.scenewire.internal.replication;

import dev.scenewire.internal.reply.Requester;
import dev.scenewire.internal.schema.Arguments;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.sync.Replies;
import dev.scenewire.internal.util.IdMap;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.net.Reply;
import java.util.Objects;

/** The calls with a reply that this peer has sent to one other, and whose answers it waits for. They count from 0. */
public final class OpenRequests {
    private record Request(RemoteCall call, Requester requester, double since) {}

    private final int limit;
    private final IdMap<Request> byNumber = new IdMap<>();
    private int count;
    private long oldest;
    private long next;

    /** The seconds in which the other peer could have answered. */
    private double time;

    public OpenRequests(int limit) {
        this.limit = limit;
    }

    /** Fails a request if there is no room for it, and returns whether there is. */
    public boolean admit(Arguments arguments) {
        if (count >= limit) {
            arguments.takeRequester().fail(Replies.tooMany(limit));
        }
        return count < limit;
    }

    /** The number that the next request will get. */
    public long nextNumber() {
        return next;
    }

    public void add(Arguments arguments) {
        byNumber.put(next++, new Request(arguments.call(), arguments.takeRequester(), time));
        count++;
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
        if (--count == 0) {
            oldest = next;
        }
        while (count > 0 && byNumber.get(oldest) == null) {
            oldest++;
        }
        return request.requester;
    }
}
