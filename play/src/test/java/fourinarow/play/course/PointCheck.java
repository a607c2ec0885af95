package fourinarow.play.course;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether the last move of a game does what the kind of its {@link Purpose.Point} says. */
final class PointCheck {
    private final Repertoire repertoire;
    private final Board before;
    private final Board after;
    private final Hole disc;
    private final Purpose.Point point;
    private final Purpose.Aim aim;
    private final List<Hole> line;
    private final Hole cell;

    PointCheck(Repertoire repertoire, Replay game, Purpose purpose) {
        this.repertoire = repertoire;
        before = game.first(game.length() - 1).board();
        after = game.board();
        disc = game.latest().orElseThrow();
        point = purpose.point();
        aim = purpose.aim();
        line = point.line().holes();
        cell = point.hole();
    }

    /** Whether Yellow, moving next, wins from the tactic's first disc, and its discs leave just its threats. */
    static boolean wins(Board position, Proof tactic) {
        Board end = yellowToMove(position);
        for (Move move : tactic.moves()) {
            end = end.play(move);
        }
        return end.threats(Side.YELLOW).containsAll(tactic.threats())
                && Tactics.safeMoves(end).isEmpty()
                && new Prover(position, Side.YELLOW, 1)
                        .win(tactic.firstMove())
                        .filter(proof -> proof.plan().isEmpty() && proof.effort() == tactic.effort())
                        .isPresent();
    }

    boolean holds() {

        return line.size() == 4
                && Drawings.linesIn(line.stream()).equals(List.of(point.line()))
                && point.tactic().isPresent() == (point.kind() == Purpose.Kind.STOPS)
                && kindHolds();
    }

    private boolean kindHolds() {
        return switch (point.kind()) {
            case BLOCKS -> cell.equals(disc) && lacking(before, Side.YELLOW).equals(List.of(disc));
            case STOPS -> stops(point.tactic().orElseThrow());
            case FORCES -> threatens(after) && Tactics.blocks(after).equals(List.of(cell.drop())) && isPlayable(cell);
            case WAITS -> threatens(after) && !before.threats(Side.RED).contains(cell) && !isPlayable(cell);
            case BUILDS -> isAim() && line.contains(disc) && cell.equals(aim.threat());
            case CUTS -> cell.equals(disc) && cuts();
            case DENIES ->
                cell.equals(disc)
                        && line.contains(disc)
                        && isOpen(before, Side.YELLOW)
                        && lacking(before, Side.YELLOW).size() == 2;
            case LIFTS -> threatens(before) && isLever() && isAboveDisc(cell);
            case HEADS_FOR -> line.stream().anyMatch(own -> isAboveDisc(own) && !own.equals(cell)) && becomesLever();
            case PREPARES ->
                cell.equals(Drawings.above(disc))
                        && cuts()
                        && repertoire.find(after.play(disc.drop())).isEmpty();
            case CLIMBS -> isAim() && line.contains(cell) && isAboveDisc(cell) && !cell.equals(aim.threat());
            case MARKS_TIME ->
                isAim()
                        && cell.equals(aim.threat())
                        && line.stream().noneMatch(own -> isAboveDisc(own) && isPlayable(own));
        };
    }

    private boolean stops(Proof tactic) {
        Board settled =
                Tactics.blocks(after).stream().findFirst().map(after::play).orElse(after);
        List<Hole> used = new ArrayList<>();
        Board board = yellowToMove(before);
        for (Move move : tactic.moves()) {
            used.add(board.landing(move.column()).orElseThrow());
            board = board.play(move);
        }
        used.addAll(tactic.threats());
        return wins(before, tactic)
                && cell.equals(used.get(0))
                && used.containsAll(lacking(before, Side.YELLOW))
                && (used.contains(disc) || line.contains(disc))
                && new Prover(settled, Side.YELLOW, 0)
                        .win()
                        .filter(proof -> proof.plan().isEmpty())
                        .isEmpty();
    }

    private boolean cuts() {
        List<Hole> lacking = lacking(before, Side.YELLOW);
        return isOpen(before, Side.YELLOW)
                && lacking.contains(cell)
                && lacking.size() < line.size()
                && lacking.stream().allMatch(free -> free.rowNumber() % 2 == 0);
    }

    private boolean becomesLever() {
        List<Hole> lacking = lacking(after, Side.RED);
        return isLever() && lacking.size() == 2 && lacking.contains(cell) && isOpen(after, Side.RED);
    }

    private boolean isLever() {
        return after.at(cell).isEmpty() && aim.line().holes().contains(Drawings.above(cell));
    }

    private boolean threatens(Board position) {
        return after.at(cell).isEmpty() && lacking(position, Side.RED).equals(List.of(cell));
    }

    private boolean isAim() {
        return point.line().equals(aim.line()) && isOpen(after, Side.RED);
    }

    private boolean isOpen(Board position, Side side) {
        return lacking(position, side).stream()
                .allMatch(free -> position.at(free).isEmpty());
    }

    private List<Hole> lacking(Board position, Side side) {
        return line.stream()
                .filter(own -> !position.at(own).equals(Optional.of(side)))
                .toList();
    }

    private boolean isPlayable(Hole free) {
        return after.height(free.column()) == free.row();
    }

    private boolean isAboveDisc(Hole other) {
        return other.column() == disc.column() && other.row() > disc.row();
    }

    private static Board yellowToMove(Board board) {
        return board.toMove() == Side.YELLOW ? board : board.passed();
    }
}
