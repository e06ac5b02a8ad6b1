package dev.scenewire.internal.net;

/** A point on the grid. */
class Spot {
    double x;
    double y;

    /** Whether it has been given a finite place. */
    boolean located;

    /** Whether it waits for the grid's next review. */
    boolean moved;

    // Where it is filed, as of the last review. The index is -1 while it is not.
    int column;
    int row;
    int index = -1;
}
