package fourinarow.tools.repertoire;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.solver.Solver;
import fourinarow.play.course.Purpose.Alternative;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What else Red could play in place of the repertoire's move, and what comes of it. */
record Alternatives(Solver solver, Replay game, Move move) {
    /** The most discs of a tactic that one picture explains. */
    private static final int MOST_DISCS = 5;

    /** Yellow's short win by threats, if it moves next. */
    static Optional<Proof> yellowsTactic(Board board) {
        return new Prover(board, Side.YELLOW, 1)
                .win()
                .filter(proof -> proof.plan().isEmpty() && proof.moves().size() <= MOST_DISCS);
    }

    /** Where the discs of such a tactic land. */
    static List<Hole> holes(Proof tactic, Board start) {
        List<Hole> holes = new ArrayList<>();
        Board board = start.toMove() == tactic.side() ? start : start.passed();
        for (Move move : tactic.moves()) {
            holes.add(board.landing(move.column()).orElseThrow());
            board = board.play(move);
        }
        return holes;
    }

    List<Move> winners() {
        return game.board().legalMoves().stream()
                .filter(other -> outcome(game, other) == Outcome.RED_WINS)
                .toList();
    }

    /** Hard's move, or else the most central one that does not lose at once. */
    Optional<Alternative> natural() {
        Board board = game.board();
        Move hard = new Opponent(solver, 0).move(game, Rung.of(Level.HARD), 0);
        Board played = board.play(move);
        return Stream.concat(Stream.of(hard), Moves.centreFirst(board).stream())
                .filter(other -> !other.equals(move) && !board.play(other).equals(played.mirror()))
                .filter(other -> Tactics.wins(board.play(other)).isEmpty())
                .findFirst()
                .map(this::judge);
    }

    private Alternative judge(Move other) {
        Replay after = game.play(other);
        Outcome outcome = outcome(game, other);
        if (outcome == Outcome.RED_WINS) {
            return new Alternative(other, outcome, Optional.empty(), Optional.empty());
        }
        Optional<Proof> tactic = yellowsTactic(after.board());
        // The reply that says most about the move takes the very cell that Red passed up.
        Optional<Move> reply = tactic.map(Proof::firstMove)
                .or(() -> Stream.concat(Stream.of(move), Moves.centreFirst(after.board()).stream())
                        .filter(answer -> after.board().canPlay(answer) && outcome(after, answer) == outcome)
                        .findFirst());
        return new Alternative(other, outcome, reply, tactic);
    }

    private Outcome outcome(Replay before, Move next) {
        return solver.solveWeakly(before.play(next).classic().orElseThrow().position());
    }
}
