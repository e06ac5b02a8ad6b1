package dev.scenewire.internal.interest;

import dev.scenewire.internal.player.PlayerState;

/** A connected client, as interest management knows it. */
public class Viewer {
    public final PlayerState player;

    /** A small number, so that any set of viewers is a few bits. It is reused once the client has gone. */
    int slot;

    protected Viewer(PlayerState player) {
        this.player = player;
    }

    public final int slot() {
        return slot;
    }
}
