package dev.scenewire.netty.internal.error;

import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Disconnect.Reason;
import io.netty.handler.codec.DecoderException;

/** Input that a scheme refuses. It is a {@link DecoderException} because Netty's decoders wrap any other kind. */
public final class ProtocolViolation extends DecoderException {
    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final String detail;

    private ProtocolViolation(Reason reason, String detail) {
        super(detail);
        this.reason = reason;
        this.detail = detail;
    }

    public static ProtocolViolation malformed(String detail) {
        return new ProtocolViolation(Reason.MALFORMED, detail);
    }

    /** Not the sender's fault: a process that is killed leaves one too. */
    public static ProtocolViolation truncated() {
        return new ProtocolViolation(
                Reason.CONNECTION_LOST, "a message was truncated: the connection closed in its middle");
    }

    public static ProtocolViolation tooLarge(long size, int limit) {
        return new ProtocolViolation(Reason.TOO_LARGE, "a message of " + size + " bytes is over the limit of " + limit);
    }

    public static ProtocolViolation tooLarge(int limit) {
        return new ProtocolViolation(Reason.TOO_LARGE, "a message is over the limit of " + limit + " bytes");
    }

    public Disconnect disconnect() {
        return new Disconnect(reason, detail);
    }
}
