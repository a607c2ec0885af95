package fourinarow.engine.coach;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.opponent.Oracle;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Sorts the moves of a game by the oracle's answers. Each list is empty once its budget has run out. */
record Scorer(Oracle oracle, Replay game) {
    /** The moves that keep the win or the draw that is the position's {@code best}, from the left. */
    Optional<List<Move>> keepers(Forecast best) {
        List<Move> keepers = new ArrayList<>();
        for (Move move : game.board().legalMoves()) {
            Optional<Boolean> keeps = oracle.keepsResult(game, move, best);
            if (keeps.isEmpty()) {
                return Optional.empty();
            } else if (keeps.get()) {
                keepers.add(move);
            }
        }
        return Optional.of(keepers);
    }

    /** Whether any move gives up the result. The edges come first, as the likeliest. */
    Optional<Boolean> hasLosingChoice(Forecast best, Forecast played) {
        if (best.isLoss() || played.sign() < best.sign()) {
            return Optional.of(!best.isLoss());
        }
        List<Move> edgesFirst = Moves.centreFirst(game.board());
        Collections.reverse(edgesFirst);
        for (Move move : edgesFirst) {
            Optional<Boolean> keeps = oracle.keepsResult(game, move, best);
            if (!keeps.orElse(false)) {
                return keeps.map(kept -> true);
            }
        }
        return Optional.of(false);
    }

    /** The first of the best moves in {@link #naturalOrder}. */
    Optional<Move> bestMove() {
        return oracle.bestMove(game, naturalOrder());
    }

    /** Those known to keep the exact forecast, which is {@code best}, in {@link #naturalOrder}. */
    List<Move> bestMoves(Forecast best) {
        List<Move> moves = naturalOrder();
        moves.removeIf(move -> !oracle.keepsForecast(game, move, best).orElse(false));
        return moves;
    }

    /** As a person would expect them: a block, then a threat, then the most central. */
    private List<Move> naturalOrder() {
        Board board = game.board();
        List<Move> natural = Moves.centreFirst(board);
        List<Move> blocks = Tactics.blocks(board);
        natural.sort(Comparator.comparingInt(move -> blocks.contains(move)
                ? -board.rules().cells()
                : -board.play(move).threats(board.toMove()).size()));
        return natural;
    }
}
