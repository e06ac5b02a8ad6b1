package dev.scenewire.netty.internal.error;

import io.netty.handler.ssl.NotSslRecordException;
import java.net.ConnectException;
import java.net.PortUnreachableException;
import java.net.UnknownHostException;

/** Describes exceptions for someone who sees no stack trace. */
public final class Failures {
    private Failures() {}

    public static String describe(Throwable failure) {
        if (failure instanceof UnknownHostException) {
            return "unknown host";
        }
        if (failure instanceof PortUnreachableException) {
            return "refused, as nothing listens on that UDP port";
        }
        // Its own message is a dump of all that was sent.
        if (failure instanceof NotSslRecordException) {
            return "the other side does not speak TLS";
        }
        // Netty wraps a socket's failure only to repeat the address.
        if (failure.getCause() != null) {
            return describe(failure.getCause());
        }
        String message = failure.getMessage();
        return message == null ? failure.getClass().getSimpleName() : message;
    }

    /** Whether the address was reached, and nothing listens on the port. */
    public static boolean isRefusal(Throwable failure) {
        Throwable root = rootOf(failure);
        return root instanceof ConnectException || root instanceof PortUnreachableException;
    }

    static Throwable rootOf(Throwable failure) {
        return failure.getCause() == null ? failure : rootOf(failure.getCause());
    }
}
