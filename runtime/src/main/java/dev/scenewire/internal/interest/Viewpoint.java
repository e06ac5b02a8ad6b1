package dev.scenewire.internal.interest;

import org.jspecify.annotations.Nullable;

/** Where a player looks from. It outlives their connections. */
final class Viewpoint extends GridPoint {
    /** Null while the player is not connected. */
    @Nullable
    Viewer viewer;

    /** Its player has just resumed, and may hold anything up to the far range. */
    boolean returning;
}
