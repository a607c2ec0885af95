package fourinarow.tools.repertoire;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.course.Purpose.Aim;
import fourinarow.play.course.Repertoire;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The endings that a move of the repertoire leads to: the boards where remembering ends, each played on to its plan. */
final class Prospects {
    /** A game with Yellow to move, which Red's plan wins with this line. */
    private record Ending(Game game, Line line, Cell threat, long claimed) {
        static Ending after(Game last) {
            Proof proof =
                    new Prover(last.position(), Side.RED, 1).win(Bits.BOARD).orElseThrow();
            Plan plan = proof.plan().orElseThrow();
            Game game = last;
            for (Cell disc : proof.moves()) {
                game = game.play(disc.column());
            }
            return new Ending(game, plan.line().orElseThrow(), proof.threats().get(0), Fours.bits(plan.claimed()));
        }

        Ending mirror() {
            return new Ending(
                    game.mirror(),
                    new Line(Cell.in(Bits.mirror(Fours.bits(line.cells())))),
                    new Cell(threat.column().mirror(), threat.row()),
                    Bits.mirror(claimed));
        }

        /** The cells that Red has or will get, and those that the game never reaches. */
        long closedToYellow() {
            return game.position().discs(Side.RED) | claimed | Bits.above(threat.bit());
        }
    }

    private final Repertoire repertoire;
    private final Set<Position> reached = new HashSet<>();
    private final List<Ending> endings = new ArrayList<>();

    /** For a game that ends with Red's move. */
    Prospects(Repertoire repertoire, Game moved) {
        this.repertoire = repertoire;
        followReplies(moved);
    }

    /** The commonest first. */
    List<Aim> aims() {
        Map<Map.Entry<Line, Cell>, Integer> counts = new LinkedHashMap<>();
        endings.forEach(ending -> counts.merge(Map.entry(ending.line, ending.threat), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(won -> new Aim(won.getKey().getKey(), won.getKey().getValue(), won.getValue(), endings.size()))
                .sorted(Comparator.comparingInt(Aim::count).reversed())
                .toList();
    }

    /** The share of the endings in which Red's disc in this cell is all that keeps Yellow from the line. */
    double hangingOn(Cell cell, Line line) {
        long cells = Fours.bits(line.cells());
        return endings.stream()
                .collect(Collectors.averagingInt(ending -> (ending.closedToYellow() & cells) == cell.bit() ? 1 : 0));
    }

    private void followReplies(Game moved) {
        for (Column reply : moved.position().legalMoves()) {
            Game game = moved.play(reply);
            if (reached.add(game.position())) {
                repertoire.find(game.position()).ifPresent(entry -> follow(game, entry));
            }
        }
    }

    private void follow(Game game, Repertoire.Entry entry) {
        Position position = game.position();
        Optional<Column> move = repertoire.move(position);
        if (move.isEmpty()) {
            // The prover breaks ties from the left, and a mirror image must not end differently.
            boolean mirrored = !entry.game().position().equals(position);
            endings.add(mirrored ? Ending.after(game.mirror()).mirror() : Ending.after(game));
            return;
        }
        followReplies(game.play(move.get()));
        if (position.equals(position.mirror())) {
            followReplies(game.play(move.get().mirror()));
        }
    }
}
