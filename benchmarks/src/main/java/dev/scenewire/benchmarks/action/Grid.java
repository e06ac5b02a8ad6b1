package dev.scenewire.benchmarks.action;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A hand-written host's units by square cell. A cell is half the range wide, so a search covers five by five. */
final class Grid {
    private static final double CELLS_A_LENGTH = 2 / Script.ENTER_RANGE;

    private final int width;
    private final List<List<HostUnit>> cells;

    Grid(int side) {
        width = (int) (side * CELLS_A_LENGTH) + 1;
        cells = Stream.<List<HostUnit>>generate(ArrayList::new)
                .limit((long) width * width)
                .toList();
    }

    /** Puts a unit in the cell of its place. */
    void update(HostUnit unit) {
        int cell = lineOf(unit.y) * width + lineOf(unit.x);
        if (cell == unit.cell) {
            return;
        }
        if (unit.cell >= 0) {
            List<HostUnit> old = cells.get(unit.cell);
            HostUnit last = old.get(old.size() - 1);
            last.indexInCell = unit.indexInCell;
            old.set(last.indexInCell, last);
            old.remove(old.size() - 1);
        }
        unit.cell = cell;
        unit.indexInCell = cells.get(cell).size();
        cells.get(cell).add(unit);
    }

    /** The row or column that holds a coordinate, or the nearest one. */
    int lineOf(double coordinate) {
        return Math.max(0, Math.min(width - 1, (int) (coordinate * CELLS_A_LENGTH)));
    }

    List<HostUnit> cell(int row, int column) {
        return cells.get(row * width + column);
    }
}
