package dev.scenewire.internal.replication;

import dev.scenewire.internal.reply.ReplyState;
import dev.scenewire.internal.schema.RemoteCall;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.internal.wire.Output;
import dev.scenewire.internal.wire.SizeLimits;
import dev.scenewire.internal.wire.Violation;
import dev.scenewire.internal.world.CallbackFailures;
import dev.scenewire.net.Reply;
import org.jspecify.annotations.Nullable;

/** Encodes the body of an {@code ANSWER} record: the request's number, 0 and a value, or a reason and its text. */
public final class Answers {
    /** With up to three bytes for each, this many characters fit the smallest message that a host may allow. */
    private static final int LONGEST_DETAIL = 300;

    private final SizeLimits limits;
    private final CallbackFailures failures;

    public Answers(SizeLimits limits, CallbackFailures failures) {
        this.limits = limits;
        this.failures = failures;
    }

    /** A value that cannot be sent is reported here, and the requester is told that the call failed. */
    public Output writeValue(Output out, long request, RemoteCall call, @Nullable Object value) {
        out.clear().writeVarint(request);
        out.writeVarint(0);
        try {
            int start = out.size();
            call.replyType().write(out, value);
            limits.requireFits(call.name, out.size() - start);
            call.countBytes(out.size() - start);
            return out;
        } catch (RuntimeException | AssertionError | StackOverflowError failure) {
            failures.report(null, "Sending the answer of " + call.name, failure);
            return writeFailure(out, request, new Reply.Failure(Reply.Reason.THREW, ReplyState.THREW));
        }
    }

    @SuppressWarnings("EnumOrdinal") // The enum says that its order is the wire's.
    public static Output writeFailure(Output out, long request, Reply.Failure failure) {
        out.clear().writeVarint(request);
        out.writeVarint(failure.reason().ordinal() + 1L);
        String detail = failure.detail();
        out.writeString(detail.length() <= LONGEST_DETAIL ? detail : detail.substring(0, LONGEST_DETAIL) + "...");
        return out;
    }

    /** Null where a value follows. */
    static Reply.@Nullable Failure readFailure(Input in) {
        long code = in.readVarint();
        if (code == 0) {
            return null;
        }
        Reply.Reason[] reasons = Reply.Reason.values();
        if (code < 0 || code > reasons.length) {
            throw Violation.malformed("an answer fails for the unknown reason " + code);
        }
        return new Reply.Failure(reasons[(int) code - 1], Violation.shortened(in.readString()));
    }
}
