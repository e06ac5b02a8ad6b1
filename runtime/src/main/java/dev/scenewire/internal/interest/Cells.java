package dev.scenewire.internal.interest;

import dev.scenewire.internal.util.IdMap;
import org.jspecify.annotations.Nullable;

/** Points by the cell that they are in. Only cells with something in them exist, so the plane has no edge. */
final class Cells<T extends GridPoint> {
    /** The cells past this are one with it, which makes them slow but not wrong. */
    private static final int FARTHEST = (1 << 30) - 2;

    private final IdMap<Cell<T>> cells = new IdMap<>();

    @Nullable
    Cell<T> at(int column, int row) {
        return cells.get(keyOf(column, row));
    }

    /** Files a point at its present place, and returns in which cell. */
    Cell<?> file(T point, double size) {
        int column = cellOf(point.x, size);
        int row = cellOf(point.y, size);
        Cell<?> filed = point.cell;
        if (filed != null && column == filed.column && row == filed.row) {
            filed.update(point);
            return filed;
        }
        remove(point);
        Cell<T> cell = obtain(column, row);
        cell.add(point);
        return cell;
    }

    void remove(T point) {
        Cell<?> cell = point.cell;
        if (cell != null) {
            cell.remove(point);
            if (cell.size() == 0) {
                cells.remove(keyOf(cell.column, cell.row));
            }
        }
    }

    private Cell<T> obtain(int column, int row) {
        Cell<T> cell = at(column, row);
        if (cell == null) {
            cell = new Cell<>(column, row);
            cells.put(keyOf(column, row), cell);
        }
        return cell;
    }

    private static int cellOf(double coordinate, double size) {
        return (int) Math.max(-FARTHEST, Math.min(Math.floor(coordinate / size), FARTHEST));
    }

    private static long keyOf(int column, int row) {
        return (column + FARTHEST + 2L) << Integer.SIZE | (row + FARTHEST + 2L);
    }
}
