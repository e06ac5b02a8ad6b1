package dev.scenewire.netty.internal.address;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What an address can start with. */
public enum Scheme {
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

    public String prefix() {
        return name().toLowerCase(Locale.ROOT) + "://";
    }

    public boolean isWebSocket() {
        return this == WS || this == WSS;
    }

    public boolean isEncrypted() {
        return this == WSS || this == QUIC;
    }
}
