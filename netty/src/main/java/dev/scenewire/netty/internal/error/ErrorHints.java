package dev.scenewire.netty.internal.error;

import dev.scenewire.netty.internal.address.Address;
import dev.scenewire.netty.internal.address.Scheme;
import io.netty.handler.ssl.NotSslRecordException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What to do about a failure to listen or connect, as text that a game can show unchanged. */
public final class ErrorHints {
    public static final String FOR_A_LOST_HOST =
            "The host may have stopped, or the network may be down. Try joining again";
    public static final String FOR_A_REJECTED_CERTIFICATE =
            "Give players this host's whole address, with its #sha256= pin, or use a certificate that they trust";

    private static final String FOR_A_NAME = "Check the name's spelling, and that this machine is online";

    private ErrorHints() {}

    /** The cause and its fix. The JDK has one exception for most of these, so they are told apart by their messages. */
    public static String onListening(Address address, IOException failure) {
        String cause = Failures.describe(failure);
        String port = (address.scheme() == Scheme.QUIC ? "UDP port " : "port ") + address.port();
        if (failure instanceof UnknownHostException) {
            return cause
                    + ". Check the name's spelling, or listen on 0.0.0.0, which is all of this machine's addresses";
        } else if (mentions(cause, "in use")) {
            return port + " is already in use. Stop the program that has it, which may be another copy of this game,"
                    + " or choose another port";
        } else if (mentions(cause, "denied")) {
            return "this user has no permission for " + port + ". Choose another port, from 1024 up";
        } else if (isForeign(address)) {
            return address.host() + " is not an address of this machine. Listen on 0.0.0.0, which is all of its"
                    + " addresses; behind a router, forward " + port + " to it";
        }
        return cause + ". Check that no other program has " + port
                + " and that this user may use it, or choose another";
    }

    /** For a client whose host has said nothing yet. Without a failure, the connection was simply closed. */
    public static String onJoining(Address address, @Nullable Throwable failure) {
        Throwable cause = failure == null ? null : Failures.rootOf(failure);
        String text = cause == null ? "" : Failures.describe(cause);
        if (cause instanceof UnknownHostException) {
            return FOR_A_NAME;
        } else if (cause instanceof NoRouteToHostException
                || mentions(text, "unreachable")
                || mentions(text, "timed out")) {
            return "Check the address, that this machine is online, and that no firewall is in the way";
        } else if (cause != null && Failures.isRefusal(cause)) {
            return "Check that the host is running, on " + address.scheme().prefix() + " and port " + address.port()
                    + (address.isLoopback() ? "" : ", and that it listens on 0.0.0.0 to let others in");
        }
        String others = switch (address.scheme()) {
            case TCP -> " and not ws:// or wss://";
            case WS -> " and not wss:// or tcp://";
            case WSS -> " and not ws:// or tcp://";
            case QUIC -> "";
        };
        return "Check that this is the game's host, that it uses "
                + address.scheme().prefix() + others + ", and that it is not full";
    }

    /** The cause, for a host's log, of a client's failed handshake on {@code wss://}, and its fix if one is known. */
    public static String onHandshake(Throwable failure) {
        String cause = Failures.describe(failure);
        if (Failures.rootOf(failure) instanceof NotSslRecordException) {
            return cause + ". Have it join with wss://";
        } else if (mentions(cause, "alert") && (mentions(cause, "certificate") || mentions(cause, "unknown_ca"))) {
            return "the client did not accept the certificate (" + cause + "). " + FOR_A_REJECTED_CERTIFICATE;
        }
        return cause;
    }

    private static boolean mentions(String text, String phrase) {
        return text.toLowerCase(Locale.ROOT).contains(phrase);
    }

    private static boolean isForeign(Address address) {
        try {
            InetAddress ip = address.resolve().getAddress();
            return !ip.isAnyLocalAddress() && NetworkInterface.getByInetAddress(ip) == null;
        } catch (IOException unknown) {
            return false;
        }
    }
}
