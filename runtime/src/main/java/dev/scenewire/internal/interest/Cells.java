package dev.scenewire.internal.interest;

import dev.scenewire.internal.util.IdMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The grid's cells. Only those with something in or near them exist, so the plane has no edge. */
final class Cells {
    /** A cell and its neighbours. */
    static final int AROUND = 9;

    /** The cells past this are one with it, which makes them slow but not wrong. */
    private static final int FARTHEST = (1 << 30) - 2;

    private final IdMap<Cell> cells = new IdMap<>();

    /** One of the {@link #AROUND} cells that have this one in their middle. */
    @Nullable
    Cell around(Cell centre, int number) {
        return cells.get(keyOf(centre.column + number % 3 - 1, centre.row + number / 3 - 1));
    }

    /** Files an object at its present place, in cells of this size, and returns in which. */
    Cell file(Interest object, double size) {
        Cell cell = object.cell;
        if (cell == null || !isIn(object, cell, size)) {
            remove(object);
            cell = obtain(lineOf(object.x, size), lineOf(object.y, size));
            cell.add(object);
            object.cell = cell;
        }
        cell.update(object);
        object.filedX = object.x;
        object.filedY = object.y;
        return cell;
    }

    /** Viewpoints are few and objects many, so a viewpoint is listed in all nine cells and an object need look in only one. */
    Cell file(Viewpoint viewpoint, double size) {
        Cell cell = viewpoint.cell;
        if (cell == null || !isIn(viewpoint, cell, size)) {
            remove(viewpoint);
            cell = obtain(lineOf(viewpoint.x, size), lineOf(viewpoint.y, size));
            for (int i = 0; i < AROUND; i++) {
                obtain(cell.column + i % 3 - 1, cell.row + i / 3 - 1)
                        .nearbyViewpoints
                        .add(viewpoint);
            }
            viewpoint.cell = cell;
        }
        viewpoint.filedX = viewpoint.x;
        viewpoint.filedY = viewpoint.y;
        return cell;
    }

    void remove(Interest object) {
        Cell cell = object.cell;
        if (cell != null) {
            object.cell = null;
            cell.remove(object);
            dropIfUnused(cell);
        }
    }

    void remove(Viewpoint viewpoint) {
        Cell centre = viewpoint.cell;
        viewpoint.cell = null;
        for (int i = 0; centre != null && i < AROUND; i++) {
            Cell cell = Objects.requireNonNull(around(centre, i));
            cell.nearbyViewpoints.remove(viewpoint);
            dropIfUnused(cell);
        }
    }

    private static boolean isIn(GridPoint point, Cell cell, double size) {
        return lineOf(point.x, size) == cell.column && lineOf(point.y, size) == cell.row;
    }

    private void dropIfUnused(Cell cell) {
        if (cell.isUnused()) {
            cells.remove(keyOf(cell.column, cell.row));
        }
    }

    private Cell obtain(int column, int row) {
        Cell cell = cells.get(keyOf(column, row));
        if (cell == null) {
            cell = new Cell(column, row);
            cells.put(keyOf(column, row), cell);
        }
        return cell;
    }

    private static int lineOf(double coordinate, double size) {
        return (int) Math.max(-FARTHEST, Math.min(Math.floor(coordinate / size), FARTHEST));
    }

    private static long keyOf(int column, int row) {
        return (column + FARTHEST + 2L) << Integer.SIZE | (row + FARTHEST + 2L);
    }
}
