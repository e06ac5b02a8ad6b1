package dev.scenewire.internal.wire;

import dev.scenewire.net.Disconnect;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The other side broke a rule or a limit, and is to be dropped. */
public final class Violation extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_DETAIL = 500;

    private final Disconnect.Reason reason;

    public Violation(Disconnect.Reason reason, String detail) {
        super(detail, null, false, false);
        this.reason = reason;
    }

    public static Violation malformed(String detail) {
        return new Violation(Disconnect.Reason.MALFORMED, detail);
    }

    public static Violation tooLarge(String what, long size, long limit) {
        return new Violation(Disconnect.Reason.TOO_LARGE, what + " is " + size + ", and the limit is " + limit);
    }

    /** A host never names what it has said is gone. */
    public static <T> T requirePresent(@Nullable T target, String what) {
        if (target == null) {
            throw malformed("a record is for a " + what + " that has gone");
        }
        return target;
    }

    /** Runs game code on a peer's value. A constructor, codec or hash that refuses it has caught the sender. */
    public static <T> T unlessRefused(Object type, Supplier<T> use) {
        try {
            return use.get();
        } catch (Violation violation) {
            throw violation;
        } catch (RuntimeException | AssertionError | StackOverflowError refusal) {
            throw malformed("a value is no " + type + ": " + refusal);
        }
    }

    /** Text that may hold the other side's own, cut to a length that suits a log. */
    public static String shortened(String text) {
        return text.length() <= LONGEST_DETAIL ? text : text.substring(0, LONGEST_DETAIL) + "...";
    }

    public Disconnect toDisconnect() {
        return new Disconnect(reason, shortened(String.valueOf(getMessage())));
    }
}
