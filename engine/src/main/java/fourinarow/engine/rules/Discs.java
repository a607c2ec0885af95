package fourinarow.engine.rules;

import java.util.ArrayList;
import java.util.List;

/** Lines among one side's discs, which are an int a column with the bottom row in bit 0. */
final class Discs {
    /** One step along each kind of line, to the right and up: upright, falling, level, rising. */
    private static final int[][] STEPS = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};

    private Discs() {}

    static boolean has(int[] discs, int column, int row) {
        return column >= 0 && column < discs.length && row >= 0 && (discs[column] >> row & 1) != 0;
    }

    /** Whether a disc in this hole is, or would be, in a line. */
    static boolean lineThrough(int[] discs, int column, int row, int line) {
        for (int[] step : STEPS) {
            int ahead = beyond(discs, column, row, step[0], step[1]);
            if (1 + ahead + beyond(discs, column, row, -step[0], -step[1]) >= line) {
                return true;
            }
        }
        return false;
    }

    /** Whether any of the discs in a column is in a line. */
    static boolean lineThrough(int[] discs, int column, int line) {
        for (int row = 0; discs[column] >> row != 0; row++) {
            if (has(discs, column, row) && lineThrough(discs, column, row, line)) {
                return true;
            }
        }
        return false;
    }

    static List<WinningLine> lines(int[] discs, Rules rules) {
        List<WinningLine> lines = new ArrayList<>();
        for (int[] step : STEPS) {
            for (Hole first : rules.holes()) {
                int column = first.column();
                int row = first.row();
                if (has(discs, column, row) && !has(discs, column - step[0], row - step[1])) {
                    List<Hole> run = new ArrayList<>();
                    for (; has(discs, column, row); column += step[0], row += step[1]) {
                        run.add(new Hole(column, row));
                    }
                    if (run.size() >= rules.line()) {
                        lines.add(new WinningLine(run));
                    }
                }
            }
        }
        return lines;
    }

    static int[] mirror(int[] discs) {
        int[] mirrored = new int[discs.length];
        for (int column = 0; column < discs.length; column++) {
            mirrored[column] = discs[discs.length - 1 - column];
        }
        return mirrored;
    }

    /** The unbroken discs next to a hole, in one direction. */
    private static int beyond(int[] discs, int column, int row, int right, int up) {
        int count = 0;
        while (has(discs, column + (count + 1) * right, row + (count + 1) * up)) {
            count++;
        }
        return count;
    }
}
