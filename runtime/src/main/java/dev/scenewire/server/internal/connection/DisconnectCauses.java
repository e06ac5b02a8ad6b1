package dev.scenewire.server.internal.connection;

import dev.scenewire.net.Disconnect;

/** The reasons that several classes give to clients. A failure's own message stays in the server's log. */
public final class DisconnectCauses {
    private DisconnectCauses() {}

    public static Disconnect shuttingDown() {
        return new Disconnect(Disconnect.Reason.HOST_CLOSED, "the server is shutting down");
    }

    public static Disconnect worldFailed() {
        return new Disconnect(Disconnect.Reason.HOST_CLOSED, "the world failed");
    }
}
