package dev.scenewire.netty;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What an address can start with. */
enum Scheme {
    TCP,
    WS,
    WSS,
    QUIC;

    static Optional<Scheme> named(String name) {
        return Arrays.stream(values())
                .filter(scheme -> scheme.name().equalsIgnoreCase(name))
                .findFirst();
    }

    static String choices() {
        return Arrays.stream(values()).map(Scheme::prefix).collect(joining(", "));
    }

    String prefix() {
        return name().toLowerCase(Locale.ROOT) + "://";
    }

    boolean isWebSocket() {
        return this == WS || this == WSS;
    }

    boolean isEncrypted() {
        return this == WSS || this == QUIC;
    }
}
