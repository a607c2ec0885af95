package fourinarow.engine.game;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules on a plain array, as slow and obvious as can be, to check the bitboards against. */
final class NaiveBoard {
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    private final Side[][] cells = new Side[7][6];

    void drop(Column column, Side side) {
        int row = 0;
        while (cells[column.index()][row] != null) {
            row++;
        }
        cells[column.index()][row] = side;
    }

    Side at(Cell cell) {
        return at(cell.column().index(), cell.row() - 1);
    }

    Set<Cell> winningCells() {
        Set<Cell> found = new HashSet<>(Cell.ALL);
        found.removeIf(cell -> at(cell) == null || !completesFour(cell, at(cell)));
        return found;
    }

    List<Cell> threats(Side side) {
        return Cell.ALL.stream()
                .filter(cell -> at(cell) == null && completesFour(cell, side))
                .toList();
    }

    private boolean completesFour(Cell cell, Side side) {
        for (int[] step : DIRECTIONS) {
            if (run(cell, step[0], step[1], side) + run(cell, -step[0], -step[1], side) >= 3) {
                return true;
            }
        }
        return false;
    }

    private int run(Cell from, int right, int up, Side side) {
        int steps = 1;
        while (at(from.column().index() + steps * right, from.row() - 1 + steps * up) == side) {
            steps++;
        }
        return steps - 1;
    }

    private Side at(int column, int row) {
        return column < 0 || column > 6 || row < 0 || row > 5 ? null : cells[column][row];
    }
}
