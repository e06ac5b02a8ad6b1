/** Multiplayer: synced state, calls, players and the transports that carry them. */
@NullMarked
package dev.scenewire.net;

import org.jspecify.annotations.NullMarked;
