package dev.scenewire.server.internal.hosting;

import dev.scenewire.internal.platform.Stopwatch;
import dev.scenewire.net.Network;
import dev.scenewire.server.internal.connection.WorldTransport;
import org.jspecify.annotations.Nullable;

/** Decides when a world has been empty for long enough. For the thread that ticks it. */
final class IdleTimer {
    private final Network network;
    private final WorldTransport transport;
    private @Nullable Stopwatch since;
    private boolean hadPlayer;

    IdleTimer(Network network, WorldTransport transport) {
        this.network = network;
        this.transport = transport;
    }

    /** To be asked after each tick. */
    boolean hasExpired(float lingerSeconds) {
        if (hasPlayer()) {
            hadPlayer = true;
            since = null;
        } else {
            since = since == null ? Stopwatch.start() : since;
            transport.noteNoPlayers();
        }
        // Refused clients do not keep a world open, or anyone could hold every slot with a wrong password.
        boolean refusedEveryone = !hadPlayer && transport.hasAccepted();
        return transport.hasNoConnections()
                && since != null
                && (refusedEveryone || since.elapsedSeconds() >= lingerSeconds);
    }

    /** A playing host's own player never leaves, so it does not count. */
    private boolean hasPlayer() {
        return network.players().stream().anyMatch(player -> !player.equals(network.localPlayer()));
    }
}
