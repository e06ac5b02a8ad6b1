package dev.scenewire.internal.interest;

import org.jspecify.annotations.Nullable;

/** A point on the grid: an object's place, or a player's viewpoint. */
class GridPoint {
    double x;
    double y;

    /** Whether it has been given a finite place. */
    boolean located;

    /** Whether it waits for the grid's next review. */
    boolean moved;

    /** Whether that review has to measure all around it, and not only what its move has taken across a range. */
    boolean renewed;

    /** Where it is filed, as of the last review. */
    @Nullable
    Cell cell;

    double filedX;
    double filedY;
}
