package fourinarow.engine.coach;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The coach's answers where exact results are out of reach. They claim only what the rules or a small proof show. */
final class Unsolved {
    private Unsolved() {}

    /** The start of a small proof if there is one, and else the guess. */
    static Hint hint(Replay game, Supplier<Move> guess) {
        Move move = Reasons.win(game.board(), Moves.ALL).map(Proof::firstMove).orElseGet(guess);
        return new Hint(move, Optional.empty(), new Reasons(game.play(move)).praiseUnsolved());
    }

    /** The last move is an error if it is an oversight, or passes up a plain tactic or needlessly allows one. */
    static Explanation explain(Replay game) {
        Replay before = game.first(game.length() - 1);
        Move played = game.lastMove().orElseThrow();
        Choices choices = new Choices(before);
        Reasons reasons = new Reasons(game);
        Optional<Proof> own = choices.tactic();
        List<Move> moves = before.board().legalMoves();
        moves.removeIf(move -> own.isPresent() && !choices.startsTactic(move));
        List<Move> better = choices.sensible(moves);

        Optional<Reason> overlooked = Oversight.of(game).map(reasons::overlooked);
        if (overlooked.isPresent()) {
            return new Explanation(better, overlooked, Optional.of(ErrorKind.OVERSIGHT), false);
        }
        Optional<Reason> merit = reasons.praiseUnsolved();
        if (better.contains(played)
                || merit.filter(reason -> reason.effect() == Effect.MAKES).isPresent()) {
            return new Explanation(List.of(), merit, Optional.empty(), false);
        }
        Optional<Reason> harm = own.map(proof -> new Reason(Effect.MISSES, proof))
                .or(() -> choices.allowed(played).map(proof -> new Reason(Effect.ALLOWS, proof)));
        return new Explanation(better, harm, Optional.of(ErrorKind.TACTIC), false);
    }

    /** The game after the moves of a small proof for the side to move. */
    static Optional<Replay> line(Replay game) {
        return Reasons.win(game.board(), Moves.ALL).map(proof -> {
            Replay line = game;
            for (Move move : proof.moves().isEmpty() ? List.of(proof.firstMove()) : proof.moves()) {
                line = line.play(move);
            }
            return line;
        });
    }
}
