package dev.scenewire.internal.interest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The points in one cell of the grid. Their places as filed lie side by side, so a search need not fetch the points. */
final class Cell<T extends GridPoint> {
    final int column;
    final int row;

    private final List<T> points = new ArrayList<>();
    private double[] places = new double[4];

    Cell(int column, int row) {
        this.column = column;
        this.row = row;
    }

    int size() {
        return points.size();
    }

    T point(int index) {
        return points.get(index);
    }

    double x(int index) {
        return places[2 * index];
    }

    double y(int index) {
        return places[2 * index + 1];
    }

    void add(T point) {
        if (places.length == 2 * size()) {
            places = Arrays.copyOf(places, 2 * places.length);
        }
        point.cell = this;
        point.index = size();
        points.add(point);
        update(point);
    }

    void update(GridPoint point) {
        places[2 * point.index] = point.x;
        places[2 * point.index + 1] = point.y;
    }

    void remove(GridPoint point) {
        T last = points.remove(size() - 1);
        if (last != point) {
            System.arraycopy(places, 2 * last.index, places, 2 * point.index, 2);
            last.index = point.index;
            points.set(point.index, last);
        }
        point.cell = null;
    }
}
