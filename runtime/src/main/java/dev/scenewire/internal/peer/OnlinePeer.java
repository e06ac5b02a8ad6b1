package dev.scenewire.internal.peer;

import dev.scenewire.internal.player.PlayerState;
import dev.scenewire.internal.replication.TrafficCounter;
import dev.scenewire.internal.world.ObjectReferences;
import org.jspecify.annotations.Nullable;

/** What the test kit's {@link Inspector} needs of a host or a client. */
interface OnlinePeer {
    /** Whether there is nothing to send, or to do about another peer. */
    boolean isQuiet();

    TrafficCounter counter();

    /** References as a player knows them, if this is their host and they are connected. */
    @Nullable
    ObjectReferences referencesOf(@Nullable PlayerState player);
}
