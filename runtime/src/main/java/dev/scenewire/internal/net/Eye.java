package dev.scenewire.internal.net;

/** Where a player looks from. */
final class Eye extends Spot {
    final Seat seat;

    Eye(Seat seat) {
        this.seat = seat;
    }
}
