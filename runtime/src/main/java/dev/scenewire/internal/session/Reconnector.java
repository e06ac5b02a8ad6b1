package dev.scenewire.internal.session;

import dev.scenewire.internal.connection.Destination;
import dev.scenewire.internal.connection.Handshake;
import dev.scenewire.internal.wire.Input;
import dev.scenewire.net.Disconnect;
import dev.scenewire.net.Transport;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A client's way back after its connection has broken: the token, and when to try it. */
final class Reconnector {
    private static final double RETRY_SECONDS = 1;

    /** Closing an endpoint may wait for its last bytes, which by now have left or been given up. */
    private static final double CLOSE_AFTER_SECONDS = 3;

    private record Retired(Transport.Endpoint endpoint, double since) {}

    private final Queue<Retired> retired = new ArrayDeque<>();
    private String token;
    private double grace;
    private long attempts;
    private @Nullable Disconnect firstCause;
    private double deadline;
    private double nextTry;

    Reconnector(String token) {
        this.token = token;
        // The world that had this token before may have made attempts with it that this one knows nothing of.
        attempts = token.isEmpty()
                ? 0
                : Integer.toUnsignedLong(new Random().nextInt() | Integer.MIN_VALUE) << ResumeToken.COUNT_BITS;
    }

    String token() {
        return token;
    }

    void readToken(Input in) {
        token = in.readString();
        grace = Handshake.readSeconds(in, "the time to resume");
    }

    Destination nextDestination(String world, double now) {
        nextTry = now + RETRY_SECONDS;
        return new Destination(world, token, ++attempts);
    }

    /** Hears that a connection has ended, and returns why the session has, or null if there will be another try. */
    @Nullable
    Disconnect verdict(Disconnect cause, double now) {
        boolean crowded = firstCause != null && cause.reason() == Disconnect.Reason.FULL;
        if (grace == 0 || !(crowded || HostSession.isBreak(cause))) {
            return cause;
        } else if (firstCause == null) {
            firstCause = cause;
            deadline = now + grace;
        }
        return now < deadline ? null : firstCause;
    }

    boolean isDue(double now) {
        return now >= nextTry;
    }

    void succeeded() {
        firstCause = null;
    }

    void retire(Transport.Endpoint endpoint, double now) {
        retired.add(new Retired(endpoint, now));
    }

    void closeRetired(double now) {
        while (!retired.isEmpty() && now - retired.element().since >= CLOSE_AFTER_SECONDS) {
            retired.remove().endpoint.close();
        }
    }
}
