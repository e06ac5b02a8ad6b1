package dev.scenewire.internal.net;

import java.util.ArrayList;
import java.util.List;

/** Spots by the square that they are in. Only squares with something in them exist, so the plane has no edge. */
final class Cells<T extends Spot> {
    /** The squares past this are one with it, which makes them slow but not wrong. */
    private static final int FARTHEST = (1 << 30) - 2;

    private final IdMap<List<T>> squares = new IdMap<>();

    static int squareOf(double coordinate, double size) {
        return (int) Math.max(-FARTHEST, Math.min(Math.floor(coordinate / size), FARTHEST));
    }

    List<T> at(int column, int row) {
        List<T> spots = squares.get(keyOf(column, row));
        return spots == null ? List.of() : spots;
    }

    void file(T spot, double size) {
        int column = squareOf(spot.x, size);
        int row = squareOf(spot.y, size);
        if (spot.index >= 0 && column == spot.column && row == spot.row) {
            return;
        }
        remove(spot);
        List<T> spots = squares.get(keyOf(column, row));
        if (spots == null) {
            spots = new ArrayList<>();
            squares.put(keyOf(column, row), spots);
        }
        spot.column = column;
        spot.row = row;
        spot.index = spots.size();
        spots.add(spot);
    }

    void remove(T spot) {
        if (spot.index < 0) {
            return;
        }
        List<T> spots = at(spot.column, spot.row);
        T last = spots.remove(spots.size() - 1);
        if (last != spot) {
            last.index = spot.index;
            spots.set(spot.index, last);
        } else if (spots.isEmpty()) {
            squares.remove(keyOf(spot.column, spot.row));
        }
        spot.index = -1;
    }

    private static long keyOf(int column, int row) {
        return (column + FARTHEST + 2L) << Integer.SIZE | (row + FARTHEST + 2L);
    }
}
