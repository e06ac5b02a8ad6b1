package dev.scenewire.configure.internal.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Decides who is served. */
final class Gate {
    private final SecureRandom random = new SecureRandom();
    private final String token = secret();
    private final String ticket = secret();
    private final AtomicBoolean ticketUsed = new AtomicBoolean();
    private final List<String> hosts;

    Gate(int port) {
        String suffix = port == 80 ? "" : ":" + port;
        hosts = List.of("127.0.0.1" + suffix, "localhost" + suffix);
    }

    String pageAddress() {
        return "http://" + hosts.get(0) + "/?token=" + token;
    }

    /** Other users can read a browser's command line, so it gets an address that works only once. */
    String launchAddress() {
        return "http://" + hosts.get(0) + "/open?ticket=" + ticket;
    }

    /** Another Host is a site whose name has been pointed at this machine. Another Origin is a site's script. */
    boolean isFromThePage(Headers headers) {
        List<String> host = headers.getOrDefault("Host", List.of());
        if (host.size() != 1 || !hosts.contains(host.get(0).toLowerCase(Locale.ROOT))) {
            return false;
        }
        return headers.getOrDefault("Origin", List.of()).stream().allMatch(("http://" + host.get(0))::equalsIgnoreCase);
    }

    boolean isToken(@Nullable String given) {
        return matches(token, given);
    }

    boolean takeTicket(@Nullable String given) {
        return matches(ticket, given) && !ticketUsed.getAndSet(true);
    }

    private static boolean matches(String secret, @Nullable String given) {
        return given != null && MessageDigest.isEqual(secret.getBytes(UTF_8), given.getBytes(UTF_8));
    }

    private String secret() {
        byte[] bytes = new byte[16];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
