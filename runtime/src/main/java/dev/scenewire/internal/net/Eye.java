package dev.scenewire.internal.net;

/** Where a player looks from. */
final class Eye extends Spot {
    final Seat seat;

    /** Its player has just resumed, and may hold anything up to the far range. */
    boolean returning;

    Eye(Seat seat) {
        this.seat = seat;
    }
}
