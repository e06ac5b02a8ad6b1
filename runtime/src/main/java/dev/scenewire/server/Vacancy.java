package dev.scenewire.server;

import dev.scenewire.net.Network;
import org.jspecify.annotations.Nullable;

/** Decides when a world has been empty for long enough. For the thread that ticks it. */
final class Vacancy {
    private final Network network;
    private final Doorway doorway;
    private @Nullable Moment since;
    private boolean hadPlayer;

    Vacancy(Network network, Doorway doorway) {
        this.network = network;
        this.doorway = doorway;
    }

    /** To be asked after each tick. */
    boolean hasLasted(float lingerSeconds) {
        if (hasPlayer()) {
            hadPlayer = true;
            since = null;
        } else {
            since = since == null ? Moment.now() : since;
            doorway.noteNoPlayers();
        }
        // Those whom the game refuses earn it no time, or anyone could hold every slot with a wrong password.
        boolean refusedEveryone = !hadPlayer && doorway.wasVisited();
        return doorway.isVacant() && since != null && (refusedEveryone || since.secondsAgo() >= lingerSeconds);
    }

    /** A playing host's own player never leaves, so it does not count. */
    private boolean hasPlayer() {
        return network.players().stream().anyMatch(player -> !player.equals(network.localPlayer()));
    }
}
