package fourinarow.play.course;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Whether the last move of a game does what the kind of its {@link Purpose.Point} says. */
final class PointCheck {
    private final Repertoire repertoire;
    private final Position before;
    private final Position after;
    private final Cell disc;
    private final Purpose.Point point;
    private final Purpose.Aim aim;
    private final List<Cell> line;
    private final Cell cell;

    PointCheck(Repertoire repertoire, Game game, Purpose purpose) {
        this.repertoire = repertoire;
        before = game.first(game.length() - 1).position();
        after = game.position();
        disc = game.latest().orElseThrow();
        point = purpose.point();
        aim = purpose.aim();
        line = point.line().cells();
        cell = point.cell();
    }

    /** Whether Yellow, moving next, wins from the tactic's first disc, and its discs leave just its threats. */
    static boolean wins(Position position, Proof tactic) {
        long yellow = position.discs(Side.YELLOW);
        long occupied = position.occupied();
        boolean playable = true;
        for (int i = 0; i < tactic.moves().size(); i++) {
            long disc = tactic.moves().get(i).bit();
            playable &= (disc & Bits.playable(occupied)) != 0;
            yellow |= i % 2 == 0 ? disc : 0;
            occupied |= disc;
        }
        long threats = Bits.threats(yellow, occupied);
        return playable
                && Cell.in(threats).containsAll(tactic.threats())
                && Bits.safeMoves(occupied, threats) == 0
                && new Prover(position, Side.YELLOW, 1)
                        .win(tactic.moves().get(0).bit())
                        .filter(proof -> proof.plan().isEmpty() && proof.effort() == tactic.effort())
                        .isPresent();
    }

    boolean holds() {
        long cells = line.stream().mapToLong(Cell::bit).sum();
        return line.size() == 4
                && Line.in(cells).equals(List.of(point.line()))
                && point.tactic().isPresent() == (point.kind() == Purpose.Kind.STOPS)
                && kindHolds();
    }

    private boolean kindHolds() {
        return switch (point.kind()) {
            case BLOCKS -> cell.equals(disc) && lacking(before, Side.YELLOW).equals(List.of(disc));
            case STOPS -> stops(point.tactic().orElseThrow());
            case FORCES -> threatens(after) && Tactics.blocks(after).equals(List.of(cell.column())) && isPlayable(cell);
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
                cell.equals(above(disc))
                        && cuts()
                        && repertoire.find(after.play(disc.column())).isEmpty();
            case CLIMBS -> isAim() && line.contains(cell) && isAboveDisc(cell) && !cell.equals(aim.threat());
            case MARKS_TIME ->
                isAim()
                        && cell.equals(aim.threat())
                        && line.stream().noneMatch(own -> isAboveDisc(own) && isPlayable(own));
        };
    }

    private boolean stops(Proof tactic) {
        Position settled =
                Tactics.blocks(after).stream().findFirst().map(after::play).orElse(after);
        List<Cell> used = new ArrayList<>(tactic.moves());
        used.addAll(tactic.threats());
        return wins(before, tactic)
                && cell.equals(tactic.moves().get(0))
                && used.containsAll(lacking(before, Side.YELLOW))
                && (used.contains(disc) || line.contains(disc))
                && new Prover(settled, Side.YELLOW, 0)
                        .win(Bits.BOARD)
                        .filter(proof -> proof.plan().isEmpty())
                        .isEmpty();
    }

    private boolean cuts() {
        List<Cell> lacking = lacking(before, Side.YELLOW);
        return isOpen(before, Side.YELLOW)
                && lacking.contains(cell)
                && lacking.size() < line.size()
                && lacking.stream().allMatch(free -> free.row() % 2 == 0);
    }

    private boolean becomesLever() {
        List<Cell> lacking = lacking(after, Side.RED);
        return isLever() && lacking.size() == 2 && lacking.contains(cell) && isOpen(after, Side.RED);
    }

    private boolean isLever() {
        return after.at(cell).isEmpty() && aim.line().cells().contains(above(cell));
    }

    private boolean threatens(Position position) {
        return after.at(cell).isEmpty() && lacking(position, Side.RED).equals(List.of(cell));
    }

    private boolean isAim() {
        return point.line().equals(aim.line()) && isOpen(after, Side.RED);
    }

    private boolean isOpen(Position position, Side side) {
        return lacking(position, side).stream()
                .allMatch(free -> position.at(free).isEmpty());
    }

    private List<Cell> lacking(Position position, Side side) {
        return line.stream()
                .filter(own -> !position.at(own).equals(Optional.of(side)))
                .toList();
    }

    private boolean isPlayable(Cell free) {
        return after.height(free.column()) == free.row() - 1;
    }

    private boolean isAboveDisc(Cell other) {
        return other.column() == disc.column() && other.row() > disc.row();
    }

    private static Cell above(Cell lower) {
        return new Cell(lower.column(), lower.row() + 1);
    }
}
