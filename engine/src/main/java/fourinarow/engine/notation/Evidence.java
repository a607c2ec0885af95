package fourinarow.engine.notation;

/** How a file writes its moves, as far as its lines show it. One line alone often cannot. */
final class Evidence {
    private boolean unrounded;
    /** The lines that can only be moves and scores, less those that can only be moves with spaces. */
    private int scored;
    // By whether the file is a test set, where the last number of a line is a score.
    private final int[] zeros = new int[2];
    private final int[] sevens = new int[2];

    void note(String line) {
        boolean spaced = Text.words(line, Text.BLANKS + ",;").size() > 2
                && Scores.movesBefore(line, true).isEmpty();
        scored += Scores.movesBefore(line, false).isPresent() ? 1 : spaced ? -1 : 0;
        for (int testSet = 0; testSet < 2; testSet++) {
            MoveList moves = moves(line, testSet == 1);
            int base = moves.looksRounded() ? -1 : moves.base();
            zeros[testSet] += base == 0 ? 1 : 0;
            sevens[testSet] += base == 1 ? 1 : 0;
            unrounded |= moves.isLongAndWhole();
        }
    }

    /** Where lines disagree, the fewer are taken for slips. */
    boolean countsFromZero() {
        return zeros[testSet()] > sevens[testSet()];
    }

    boolean hasSeven() {
        return sevens[testSet()] > 0;
    }

    /** Whether a long number that ends in zeros is meant so. */
    boolean endsInRealZeros() {
        return countsFromZero() && unrounded;
    }

    MoveList moves(String line) {
        return moves(line, testSet() == 1);
    }

    private int testSet() {
        return scored > 0 ? 1 : 0;
    }

    private static MoveList moves(String line, boolean testSet) {
        boolean emptyBoard = testSet && line.startsWith(" ");
        return new MoveList(emptyBoard ? "" : Scores.movesBefore(line, testSet).orElse(line));
    }
}
