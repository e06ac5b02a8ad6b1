package dev.scenewire.benchmarks.action;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What one client of a hand-written host sees, and what it has to be told in this tick. */
final class Interest {
    /** A unit that has been still for this long has its last value sent reliably. */
    static final int QUIET_TICKS = 3;

    /** These go in datagrams, and the other three lists in the stream. */
    final List<HostUnit> moved = new ArrayList<>();

    final List<HostUnit> entered = new ArrayList<>();
    final List<HostUnit> stopped = new ArrayList<>();
    final List<HostUnit> left = new ArrayList<>();
    double eyeX;
    double eyeY;

    private final List<HostUnit> seen = new ArrayList<>();
    private final BitSet seenIds = new BitSet();

    void update(Grid grid, int tick) {
        moved.clear();
        entered.clear();
        stopped.clear();
        left.clear();
        reviewSeen(tick);
        int lastRow = grid.lineOf(eyeY + Script.ENTER_RANGE);
        int firstColumn = grid.lineOf(eyeX - Script.ENTER_RANGE);
        int lastColumn = grid.lineOf(eyeX + Script.ENTER_RANGE);
        for (int row = grid.lineOf(eyeY - Script.ENTER_RANGE); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                findEntering(grid.cell(row, column));
            }
        }
    }

    boolean hasReliableNews() {
        return !entered.isEmpty() || !stopped.isEmpty() || !left.isEmpty();
    }

    private void reviewSeen(int tick) {
        for (int i = seen.size() - 1; i >= 0; i--) {
            HostUnit unit = seen.get(i);
            if (!unit.isWithin(Script.LEAVE_RANGE, eyeX, eyeY)) {
                seenIds.clear(unit.id);
                seen.set(i, seen.get(seen.size() - 1));
                seen.remove(seen.size() - 1);
                left.add(unit);
            } else if (unit.movedAt == tick) {
                moved.add(unit);
            } else if (unit.movedAt == tick - QUIET_TICKS) {
                stopped.add(unit);
            }
        }
    }

    private void findEntering(List<HostUnit> cell) {
        for (int i = 0; i < cell.size(); i++) {
            HostUnit unit = cell.get(i);
            if (!seenIds.get(unit.id) && unit.isWithin(Script.ENTER_RANGE, eyeX, eyeY)) {
                seenIds.set(unit.id);
                seen.add(unit);
                entered.add(unit);
            }
        }
    }
}
