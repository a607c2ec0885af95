package fourinarow.play.review;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Storyboard;
import java.util.List;
import java.util.Optional;

/** "Try to break it": the player attacks the plan of a move's reason, and the computer follows only its rule. */
public record Siege(JudgedMove move, Replay game) implements Focus {
    /** Empty unless the move's reason ends in a plan. */
    static Optional<Siege> of(JudgedMove move) {
        return move.reason()
                .filter(reason -> reason.proof().plan().isPresent())
                .map(reason -> new Siege(move, ProofLine.afterMoves(move.game(), reason)));
    }

    Proof proof() {
        return move.reason().orElseThrow().proof();
    }

    Plan plan() {
        return proof().plan().orElseThrow();
    }

    boolean awaitsPlayer() {
        return !game.board().isOver() && game.board().toMove() != proof().side();
    }

    Siege play(Move column) {
        return new Siege(move, game.play(column));
    }

    /** With the rule's answer, if one is due. */
    Optional<Siege> answered() {
        return game.board().isOver() || awaitsPlayer() ? Optional.empty() : Optional.of(play(plan().answer(game)));
    }

    Scene scene() {
        Side side = proof().side();
        return new Storyboard(game)
                .twins(plan())
                .share(side, plan())
                .shade(side, plan().line().map(List::of).orElse(List.of()))
                .scene()
                .remainingAt(game);
    }
}
