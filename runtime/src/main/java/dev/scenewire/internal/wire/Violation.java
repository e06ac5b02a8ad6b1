package dev.scenewire.internal.wire;

import dev.scenewire.net.Disconnect;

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

    /** Text that may hold the other side's own, cut to a length that suits a log. */
    public static String shortened(String text) {
        return text.length() <= LONGEST_DETAIL ? text : text.substring(0, LONGEST_DETAIL) + "...";
    }

    public Disconnect toDisconnect() {
        return new Disconnect(reason, shortened(String.valueOf(getMessage())));
    }
}
