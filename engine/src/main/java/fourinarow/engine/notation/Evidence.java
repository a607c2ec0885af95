package fourinarow.engine.notation;

import java.util.Optional;
import java.util.Set;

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

    /** A line's game, counted as the user says, or else as most lines are: the fewer are taken for slips. */
    Reading read(String line, Optional<Integer> countFrom, Set<Assumption> assumptions) {
        int testSet = scored > 0 ? 1 : 0;
        MoveList moves = moves(line, testSet == 1);
        boolean fromZero = countFrom.map(first -> first == 0).orElse(zeros[testSet] > sevens[testSet]);
        boolean hasSeven = sevens[testSet] > 0;
        boolean realZeros = fromZero && (countFrom.isPresent() || unrounded);
        if (moves.looksRounded() && !realZeros) {
            return Refusal.of(Refusal.Cause.ROUNDED);
        }
        boolean eitherWay = moves.read(false, false) instanceof Reading.Moves fromOne && fromOne.mayCountFromZero();
        if (eitherWay && countFrom.isEmpty() && (fromZero || !hasSeven)) {
            assumptions.add(fromZero ? Assumption.COUNTS_FROM_ZERO : Assumption.COUNTS_FROM_ONE);
        }
        return moves.read(fromZero, hasSeven);
    }

    private static MoveList moves(String line, boolean testSet) {
        boolean emptyBoard = testSet && line.startsWith(" ");
        return new MoveList(emptyBoard ? "" : Scores.movesBefore(line, testSet).orElse(line));
    }
}
