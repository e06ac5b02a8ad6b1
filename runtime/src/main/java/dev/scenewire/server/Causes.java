package dev.scenewire.server;

import dev.scenewire.net.Disconnect;

/** What clients are told in more than one place. A failure's own words stay in the server's log. */
final class Causes {
    private Causes() {}

    static Disconnect shuttingDown() {
        return new Disconnect(Disconnect.Reason.HOST_CLOSED, "the server is shutting down");
    }

    static Disconnect worldFailed() {
        return new Disconnect(Disconnect.Reason.HOST_CLOSED, "the world failed");
    }
}
