package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The spots in one square of the grid. Their places as filed lie side by side, so a search need not fetch the spots. */
final class Square<T extends Spot> {
    final int column;
    final int row;

    private final List<T> spots = new ArrayList<>();
    private double[] places = new double[4];

    Square(int column, int row) {
        this.column = column;
        this.row = row;
    }

    int size() {
        return spots.size();
    }

    T spot(int index) {
        return spots.get(index);
    }

    double x(int index) {
        return places[2 * index];
    }

    double y(int index) {
        return places[2 * index + 1];
    }

    void add(T spot) {
        if (places.length == 2 * size()) {
            places = Arrays.copyOf(places, 2 * places.length);
        }
        spot.square = this;
        spot.index = size();
        spots.add(spot);
        update(spot);
    }

    void update(Spot spot) {
        places[2 * spot.index] = spot.x;
        places[2 * spot.index + 1] = spot.y;
    }

    void remove(Spot spot) {
        T last = spots.remove(size() - 1);
        if (last != spot) {
            System.arraycopy(places, 2 * last.index, places, 2 * spot.index, 2);
            last.index = spot.index;
            spots.set(spot.index, last);
        }
        spot.square = null;
    }
}
