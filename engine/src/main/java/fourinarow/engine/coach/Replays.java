package fourinarow.engine.coach;

import fourinarow.engine.advice.Odds;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import java.util.List;

/** Games from one position to their end, between ordinary players. */
record Replays(Board start, List<Run> all) {
    record Run(List<Move> moves, Outcome outcome) {}

    Odds odds(Side side) {
        int wins = count(Outcome.winFor(side));
        return new Odds(percent(2 * wins + count(Outcome.DRAW), 2 * all.size()), percent(wins));
    }

    /** The chances of the side whose move led to the position. */
    int points() {
        return odds(start.toMove().other()).points();
    }

    /** So many of these replays, to the nearest percent. */
    int percent(int some) {
        return percent(some, all.size());
    }

    Board end(Run run) {
        Board board = start;
        for (Move move : run.moves) {
            board = board.play(move);
        }
        return board;
    }

    private int count(Outcome outcome) {
        int count = 0;
        for (Run run : all) {
            count += run.outcome == outcome ? 1 : 0;
        }
        return count;
    }

    private static int percent(int part, int whole) {
        return whole == 0 ? 0 : (100 * part + whole / 2) / whole;
    }
}
