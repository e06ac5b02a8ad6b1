package dev.scenewire.netty;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What an address can start with. */
enum Scheme {
    TCP,
    WS;

    static Optional<Scheme> named(String name) {
        return Arrays.stream(values())
                .filter(scheme -> scheme.name().equalsIgnoreCase(name))
                .findFirst();
    }

    static String choices() {
        return Arrays.stream(values()).map(Scheme::prefix).collect(joining(" or "));
    }

    String prefix() {
        return name().toLowerCase(Locale.ROOT) + "://";
    }

    boolean takesPath() {
        return this == WS;
    }

    Framing framing(int maxMessageBytes) {
        return switch (this) {
            case TCP -> new TcpFraming(maxMessageBytes);
            case WS -> new WebSocketFraming(maxMessageBytes);
        };
    }
}
