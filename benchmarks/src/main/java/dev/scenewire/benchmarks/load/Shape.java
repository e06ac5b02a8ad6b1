package dev.scenewire.benchmarks.load;

import java.io.Serializable;

/**
 * The size of a game.
 *
 * @param objects the crates and critters in the town
 * @param movers how many of those are critters
 * @param outskirts how many more crates lie outside it
 */
record Shape(int clients, int objects, int movers, int outskirts) implements Serializable {
    static Shape of(int clients, int objects) {
        return new Shape(clients, objects, objects / 10, 0);
    }

    Shape withTenTimesTheObjects() {
        return new Shape(clients, objects, movers, 9 * objects);
    }

    Shape withTwiceTheMovers() {
        return new Shape(clients, objects, 2 * movers, outskirts);
    }

    Shape withHalfTheClients() {
        return new Shape(clients / 2, objects, movers, outskirts);
    }
}
