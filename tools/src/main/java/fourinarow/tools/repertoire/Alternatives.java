package fourinarow.tools.repertoire;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.Solver;
import fourinarow.play.course.Purpose.Alternative;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What else Red could play in place of the repertoire's move, and what comes of it. */
record Alternatives(Solver solver, Position position, Column move) {
    /** The most discs of a tactic that one picture explains. */
    private static final int MOST_DISCS = 5;

    /** Yellow's short win by threats, if it moves next. */
    static Optional<Proof> yellowsTactic(Position position) {
        return new Prover(position, Side.YELLOW, 1)
                .win(Bits.BOARD)
                .filter(proof -> proof.plan().isEmpty() && proof.moves().size() <= MOST_DISCS);
    }

    List<Column> winners() {
        return position.legalMoves().stream()
                .filter(column -> solver.solveWeakly(position.play(column)) == Outcome.RED_WINS)
                .toList();
    }

    /** Hard's move, or else the most central one that does not lose at once. */
    Optional<Alternative> natural() {
        Column hard = new Opponent(solver, Long.MAX_VALUE).move(position, Rung.of(Level.HARD), 0);
        Position played = position.play(move);
        return Stream.concat(Stream.of(hard), Column.CENTRE_FIRST.stream().filter(position::canPlay))
                .filter(column -> column != move && !position.play(column).equals(played.mirror()))
                .filter(column -> Tactics.wins(position.play(column)).isEmpty())
                .findFirst()
                .map(this::judge);
    }

    private Alternative judge(Column column) {
        Position after = position.play(column);
        Outcome outcome = solver.solveWeakly(after);
        if (outcome == Outcome.RED_WINS) {
            return new Alternative(column, outcome, Optional.empty(), Optional.empty());
        }
        Optional<Proof> tactic = yellowsTactic(after);
        // The reply that says most about the move takes the very cell that Red passed up.
        Optional<Column> reply = tactic.map(proof -> proof.moves().get(0).column())
                .or(() -> Stream.concat(Stream.of(move), Column.CENTRE_FIRST.stream())
                        .filter(answer -> after.canPlay(answer) && solver.solveWeakly(after.play(answer)) == outcome)
                        .findFirst());
        return new Alternative(column, outcome, reply, tactic);
    }
}
