package dev.scenewire.netty;

import java.net.UnknownHostException;

/** Puts failures into words for someone who sees no stack trace. */
final class Causes {
    private Causes() {}

    static String inWords(Throwable failure) {
        if (failure instanceof UnknownHostException) {
            return "unknown host";
        }
        // Netty wraps a socket's failure only to repeat the address.
        if (failure.getCause() != null) {
            return inWords(failure.getCause());
        }
        String message = failure.getMessage();
        return message == null ? failure.getClass().getSimpleName() : message;
    }
}
