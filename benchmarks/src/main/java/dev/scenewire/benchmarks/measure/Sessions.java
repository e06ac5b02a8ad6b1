package dev.scenewire.benchmarks.measure;

import dev.scenewire.World;

/** What the works do to set a session up. */
public final class Sessions {
    private Sessions() {}

    /** Ticks both worlds until the client is in the game. */
    public static void awaitJoin(World host, World client, float dt) {
        while (!hasJoined(client)) {
            host.tick(dt);
            client.tick(dt);
        }
    }

    /** Throws if the client was turned away, so that no caller waits for ever. */
    public static boolean hasJoined(World client) {
        if (client.network().disconnect() != null) {
            throw new IllegalStateException(
                    "The client has not joined: " + client.network().disconnect());
        }
        return client.network().isConnected();
    }
}
