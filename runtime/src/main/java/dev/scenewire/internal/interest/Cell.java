package dev.scenewire.internal.interest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One square of the grid. Its objects' places as filed lie side by side, so a search need not fetch the objects. */
final class Cell {
    final int column;
    final int row;

    /** The viewpoints in this cell and in the eight around it. No other can be within range of an object here. */
    final List<Viewpoint> nearbyViewpoints = new ArrayList<>();

    private final List<Interest> objects = new ArrayList<>();
    private double[] places = {};

    Cell(int column, int row) {
        this.column = column;
        this.row = row;
    }

    boolean isUnused() {
        return objects.isEmpty() && nearbyViewpoints.isEmpty();
    }

    int size() {
        return objects.size();
    }

    Interest object(int index) {
        return objects.get(index);
    }

    double x(int index) {
        return places[2 * index];
    }

    double y(int index) {
        return places[2 * index + 1];
    }

    void add(Interest object) {
        if (places.length == 2 * size()) {
            places = Arrays.copyOf(places, Math.max(4, 2 * places.length));
        }
        object.index = size();
        objects.add(object);
    }

    void update(Interest object) {
        places[2 * object.index] = object.x;
        places[2 * object.index + 1] = object.y;
    }

    void remove(Interest object) {
        Interest last = objects.remove(size() - 1);
        if (last != object) {
            System.arraycopy(places, 2 * last.index, places, 2 * object.index, 2);
            last.index = object.index;
            objects.set(object.index, last);
        }
    }
}
