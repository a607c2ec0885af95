package fourinarow.tools.repertoire;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.Solver;
import fourinarow.play.course.Purpose;
import fourinarow.play.course.Purpose.Aim;
import fourinarow.play.course.Purpose.Kind;
import fourinarow.play.course.Purpose.Point;
import fourinarow.play.course.Repertoire;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the most telling of the things that one move of the repertoire does. */
final class PurposeFinder {
    /** A line that wins fewer of the endings is no reason for the move. */
    private static final double LEAST_SHARE = 0.25;

    private final Repertoire repertoire;
    private final Position before;
    private final Position after;
    private final Cell disc;
    private final Prospects prospects;
    private final Alternatives others;

    PurposeFinder(Repertoire repertoire, Repertoire.Entry entry, Solver solver) {
        Game moved = entry.game().play(entry.column().orElseThrow());
        this.repertoire = repertoire;
        before = entry.game().position();
        after = moved.position();
        disc = moved.latest().orElseThrow();
        prospects = new Prospects(repertoire, moved);
        others = new Alternatives(solver, before, disc.column());
    }

    Purpose purpose() {
        Optional<Aim> built = prospects.aims().stream()
                .filter(aim -> aim.line().cells().contains(disc) && aim.count() >= LEAST_SHARE * aim.endings())
                .findFirst();
        Aim aim = built.orElse(prospects.aims().get(0));
        long levers = (Fours.outside(aim.line(), after.occupied()) >>> Bits.UP) & ~after.occupied();
        Point point = blocks().or(this::stops)
                .or(() -> threat(Kind.FORCES, Tactics.playable(after)))
                .or(() -> threat(Kind.WAITS, Bits.ODD_ROWS))
                .or(() -> built.map(own -> point(Kind.BUILDS, own.line(), own.threat())))
                .or(() -> threat(Kind.WAITS, levers))
                .or(() -> cut(Kind.CUTS, disc))
                .or(() -> lifts(levers))
                .or(() -> threat(Kind.WAITS, Bits.EVEN_ROWS))
                .or(this::prepares)
                .or(() -> headsFor(levers))
                .or(this::denies)
                .or(() -> climbs(aim))
                .orElse(point(Kind.MARKS_TIME, aim.line(), aim.threat()));
        return new Purpose(point, aim, others.winners(), others.natural());
    }

    private Optional<Point> blocks() {
        return Fours.through(disc, before.discs(Side.YELLOW)).findFirst().map(line -> point(Kind.BLOCKS, line, disc));
    }

    private Optional<Point> stops() {
        // A threat of one's own only puts a tactic off, unless that is gone once Yellow has blocked.
        Position settled =
                Tactics.blocks(after).stream().findFirst().map(after::play).orElse(after);
        return Alternatives.yellowsTactic(before)
                .filter(tactic -> Alternatives.yellowsTactic(settled).isEmpty())
                .flatMap(this::spoilt);
    }

    /** Empty unless the disc is seen to be in the tactic's way. */
    private Optional<Point> spoilt(Proof tactic) {
        long yellow = before.discs(Side.YELLOW);
        for (int i = 0; i < tactic.moves().size(); i += 2) {
            yellow |= tactic.moves().get(i).bit();
        }
        long discs = yellow;
        List<Line> lines = tactic.threats().stream()
                .flatMap(threat -> Fours.through(threat, discs))
                .toList();
        return lines.stream()
                .filter(line -> line.cells().contains(disc))
                .findFirst()
                .or(() ->
                        lines.stream().findFirst().filter(line -> tactic.moves().contains(disc)))
                .map(line -> new Point(Kind.STOPS, line, tactic.moves().get(0), Optional.of(tactic)));
    }

    /** A threat among these cells that the disc makes, or makes playable. One above a threat of Yellow's is idle. */
    private Optional<Point> threat(Kind kind, long cells) {
        long old = kind == Kind.FORCES ? 0 : Tactics.threats(before, Side.RED);
        long idle = Tactics.threats(after, Side.YELLOW) << Bits.UP;
        return Cell.in(cells & ~old & ~idle & ~after.occupied()).stream()
                .flatMap(cell -> Fours.through(cell, after.discs(Side.RED)).map(line -> point(kind, line, cell)))
                .findFirst();
    }

    /** Of Yellow's begun lines that lack only even rows, the fullest, and then the one that most often hangs on this cell. */
    private Optional<Point> cut(Kind kind, Cell cell) {
        long yellow = before.discs(Side.YELLOW);
        return Fours.through(cell, yellow | (Bits.EVEN_ROWS & ~before.occupied()))
                .filter(line ->
                        cell.row() % 2 == 0 && lacking(line) < line.cells().size())
                .min(Comparator.comparingInt(this::lacking).thenComparing(line -> -prospects.hangingOn(cell, line)))
                .map(line -> point(kind, line, cell));
    }

    private Optional<Point> denies() {
        return Fours.through(disc, ~before.discs(Side.RED))
                .filter(line -> lacking(line) == 2)
                .findFirst()
                .map(line -> point(Kind.DENIES, line, disc));
    }

    private Optional<Point> lifts(long levers) {
        return Cell.in(levers & Bits.above(disc.bit())).stream()
                .flatMap(cell -> Fours.through(cell, after.discs(Side.RED)).map(line -> point(Kind.LIFTS, line, cell)))
                .findFirst();
    }

    private Optional<Point> headsFor(long levers) {
        long above = Bits.above(disc.bit());
        return Cell.in(levers & ~above).stream()
                .flatMap(cell -> Fours.through(cell, after.discs(Side.RED) | above)
                        .filter(line -> (Fours.bits(line.cells()) & above) != 0)
                        .map(line -> point(Kind.HEADS_FOR, line, cell)))
                .findFirst();
    }

    private Optional<Point> prepares() {
        // The repertoire answers every best defence, so one that it lacks loses sooner.
        return after.landing(disc.column())
                .filter(above -> repertoire.find(after.play(disc.column())).isEmpty())
                .flatMap(above -> cut(Kind.PREPARES, above));
    }

    private Optional<Point> climbs(Aim aim) {
        return aim.line().cells().stream()
                .filter(cell -> cell.column() == disc.column() && cell.row() > disc.row() && !cell.equals(aim.threat()))
                .findFirst()
                .map(cell -> point(Kind.CLIMBS, aim.line(), cell));
    }

    private int lacking(Line line) {
        return Long.bitCount(Fours.outside(line, before.discs(Side.YELLOW)));
    }

    private static Point point(Kind kind, Line line, Cell cell) {
        return new Point(kind, line, cell, Optional.empty());
    }
}
