package fourinarow.tools.repertoire;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.course.Purpose.Aim;
import fourinarow.play.course.Repertoire;
import fourinarow.play.course.Syllabus;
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
    private record Ending(Replay game, WinningLine line, Hole threat, long claimed) {
        static Ending after(Replay last) {
            Proof proof = new Prover(last.board(), Side.RED, 1).win().orElseThrow();
            Plan plan = proof.plan().orElseThrow();
            Replay game = last;
            for (Move move : proof.moves()) {
                game = game.play(move);
            }
            return new Ending(game, plan.line().orElseThrow(), proof.threats().get(0), Fours.bits(plan.claimed()));
        }

        Ending mirror() {
            return new Ending(
                    game.mirror(),
                    new WinningLine(Fours.holes(Bits.mirror(Fours.bits(line.holes())))),
                    new Hole(game.rules().mirror(threat.column()), threat.row()),
                    Bits.mirror(claimed));
        }

        /** The cells that Red has or will get, and those that the game never reaches. */
        long closedToYellow() {
            return Fours.discs(game.board(), Side.RED) | claimed | Bits.above(Fours.bit(threat));
        }
    }

    private final Repertoire repertoire;
    private final Set<Board> reached = new HashSet<>();
    private final List<Ending> endings = new ArrayList<>();

    /** For a game that ends with Red's move. */
    Prospects(Repertoire repertoire, Replay moved) {
        this.repertoire = repertoire;
        followReplies(moved);
    }

    /** The commonest first. */
    List<Aim> aims() {
        Map<Map.Entry<WinningLine, Hole>, Integer> counts = new LinkedHashMap<>();
        endings.forEach(ending -> counts.merge(Map.entry(ending.line, ending.threat), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(won -> new Aim(won.getKey().getKey(), won.getKey().getValue(), won.getValue(), endings.size()))
                .sorted(Comparator.comparingInt(Aim::count).reversed())
                .toList();
    }

    /** The share of the endings in which Red's disc in this cell is all that keeps Yellow from the line. */
    double hangingOn(Hole cell, WinningLine line) {
        long cells = Fours.bits(line.holes());
        return endings.stream()
                .collect(Collectors.averagingInt(
                        ending -> (ending.closedToYellow() & cells) == Fours.bit(cell) ? 1 : 0));
    }

    private void followReplies(Replay moved) {
        for (Move reply : moved.board().legalMoves()) {
            Replay game = moved.play(reply);
            if (reached.add(game.board())) {
                repertoire.find(game.board()).ifPresent(entry -> follow(game, entry));
            }
        }
    }

    private void follow(Replay game, Syllabus.Entry entry) {
        Board position = game.board();
        Optional<Move> move = repertoire.move(position);
        if (move.isEmpty()) {
            // The prover breaks ties from the left, and a mirror image must not end differently.
            boolean mirrored = !entry.game().board().equals(position);
            endings.add(mirrored ? Ending.after(game.mirror()).mirror() : Ending.after(game));
            return;
        }
        followReplies(game.play(move.get()));
        if (position.equals(position.mirror())) {
            followReplies(game.play(move.get().mirror(game.rules())));
        }
    }
}
