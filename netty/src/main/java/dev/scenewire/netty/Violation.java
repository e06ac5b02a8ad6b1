package dev.scenewire.netty;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Disconnect.Reason;
import io.netty.handler.codec.DecoderException;

/** Input that a scheme refuses. It is a {@link DecoderException} because Netty's decoders wrap any other kind. */
final class Violation extends DecoderException {
    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final String detail;

    private Violation(Reason reason, String detail) {
        super(detail);
        this.reason = reason;
        this.detail = detail;
    }

    static Violation malformed(String detail) {
        return new Violation(Reason.MALFORMED, detail);
    }

    /** Not the sender's fault: a process that is killed leaves one too. */
    static Violation truncated() {
        return new Violation(Reason.CONNECTION_LOST, "a message was truncated: the connection closed in its middle");
    }

    static Violation tooLarge(long size, int limit) {
        return new Violation(Reason.TOO_LARGE, "a message of " + size + " bytes is over the limit of " + limit);
    }

    static Violation tooLarge(int limit) {
        return new Violation(Reason.TOO_LARGE, "a message is over the limit of " + limit + " bytes");
    }

    Disconnect disconnect() {
        return new Disconnect(reason, detail);
    }
}
