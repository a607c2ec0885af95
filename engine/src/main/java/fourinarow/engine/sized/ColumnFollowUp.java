package fourinarow.engine.sized;

import fourinarow.engine.rules.Rules;

/** The core of {@link FollowUp}, for the boards that are too large for it. Pops would undo its pairs. */
final class ColumnFollowUp {
    private final Windows windows;
    private final int line;
    private final int all;
    /** The top row, and every second one below it. */
    private final int upperRows;

    private final int[] conceded;
    private final int[] followers;

    ColumnFollowUp(Rules rules, Windows windows) {
        this.windows = windows;
        line = rules.line();
        all = (1 << rules.height()) - 1;
        upperRows = all & (rules.height() % 2 == 0 ? 0b010101010 : 0b101010101);
        conceded = new int[rules.width()];
        followers = new int[rules.width()];
    }

    /** The highest rank that the mover can reach. */
    int ceiling(ColumnNode node) {
        boolean even = node.free % 2 == 0;
        for (int column = 0; column < conceded.length; column++) {
            int buried = all & -(node.next(column) << 1);
            int claimed = buried & upperRows;
            // A threat with an odd number of cells above it takes those out of play.
            if (!even && (node.other.gaps[column] & buried & ~upperRows) != 0) {
                claimed ^= buried;
                even = true;
            }
            int upToThreat = Integer.lowestOneBit(node.other.gaps[column] & claimed) - 1;
            followers[column] = node.other.discs[column] | claimed;
            conceded[column] = all & ~followers[column] & upToThreat;
        }
        if (!even || hasLine(conceded)) {
            return Ranks.winIn(1);
        }
        return hasLine(followers) ? Ranks.lossIn(node.free / 2) : 0;
    }

    private boolean hasLine(int[] cells) {
        for (int left = 0; left < windows.count(); left++) {
            if (windows.within(left, cells) != 0) {
                return true;
            }
        }
        for (int column : cells) {
            for (int i = 1; i < line; i++) {
                column &= column >> 1;
            }
            if (column != 0) {
                return true;
            }
        }
        return false;
    }
}
