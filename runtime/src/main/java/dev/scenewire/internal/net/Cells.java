package dev.scenewire.internal.net;

import org.jspecify.annotations.Nullable;

/** Spots by the square that they are in. Only squares with something in them exist, so the plane has no edge. */
final class Cells<T extends Spot> {
    /** The squares past this are one with it, which makes them slow but not wrong. */
    private static final int FARTHEST = (1 << 30) - 2;

    private final IdMap<Square<T>> squares = new IdMap<>();

    @Nullable
    Square<T> at(int column, int row) {
        return squares.get(keyOf(column, row));
    }

    /** Files a spot at its present place, and returns in which square. */
    Square<?> file(T spot, double size) {
        int column = squareOf(spot.x, size);
        int row = squareOf(spot.y, size);
        Square<?> filed = spot.square;
        if (filed != null && column == filed.column && row == filed.row) {
            filed.update(spot);
            return filed;
        }
        remove(spot);
        Square<T> square = obtain(column, row);
        square.add(spot);
        return square;
    }

    void remove(T spot) {
        Square<?> square = spot.square;
        if (square != null) {
            square.remove(spot);
            if (square.size() == 0) {
                squares.remove(keyOf(square.column, square.row));
            }
        }
    }

    private Square<T> obtain(int column, int row) {
        Square<T> square = at(column, row);
        if (square == null) {
            square = new Square<>(column, row);
            squares.put(keyOf(column, row), square);
        }
        return square;
    }

    private static int squareOf(double coordinate, double size) {
        return (int) Math.max(-FARTHEST, Math.min(Math.floor(coordinate / size), FARTHEST));
    }

    private static long keyOf(int column, int row) {
        return (column + FARTHEST + 2L) << Integer.SIZE | (row + FARTHEST + 2L);
    }
}
