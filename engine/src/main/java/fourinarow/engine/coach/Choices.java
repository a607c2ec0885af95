package fourinarow.engine.coach;

import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a person could see of the moves in an unfinished game, with no solver. */
record Choices(Replay game) {
    /** In points of a hundred. A move that is no further behind the best keeps the chances. */
    private static final int NEAR = 12;

    /** What is plainly wrong is not advised, however well it does against Medium, unless all of the moves are. */
    List<Move> sensible(List<Move> moves) {
        return preferring(
                preferring(moves, this::isCareful), move -> allowed(move).isEmpty());
    }

    /** The first lap of a {@link #race}, which drops only those that are far behind. */
    Race heat(Replayer replayer, List<Move> moves) {
        return new Race(replayer, game.board(), sensible(moves), Replayer.Purpose.CHOOSE).lap(24, 35);
    }

    /** Between the sensible ones. Those that are left running keep the chances. */
    Race race(Replayer replayer, List<Move> moves) {
        return heat(replayer, moves).lap(64, 22).lap(128, NEAR);
    }

    boolean isCareful(Move move) {
        return Oversight.of(game.play(move)).isEmpty();
    }

    /** The plain tactic of the side to move. */
    Optional<Proof> tactic() {
        return Prover.plainTactic(game.board(), Moves.ALL);
    }

    boolean startsTactic(Move move) {
        return isCareful(move)
                && Prover.plainTactic(game.board(), Moves.of(move)).isPresent();
    }

    /** The plain tactic that the other side has after a move. */
    Optional<Proof> allowed(Move move) {
        return Prover.plainTactic(game.board().play(move), Moves.ALL);
    }

    private static List<Move> preferring(List<Move> moves, Predicate<Move> good) {
        List<Move> preferred = new ArrayList<>(moves);
        preferred.removeIf(move -> !good.test(move));
        return preferred.isEmpty() ? moves : preferred;
    }
}
