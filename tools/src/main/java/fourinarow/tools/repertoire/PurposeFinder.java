package fourinarow.tools.repertoire;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.engine.solver.Solver;
import fourinarow.play.course.Purpose;
import fourinarow.play.course.Purpose.Aim;
import fourinarow.play.course.Purpose.Kind;
import fourinarow.play.course.Purpose.Point;
import fourinarow.play.course.Repertoire;
import fourinarow.play.course.Syllabus;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the most telling of the things that one move of the repertoire does. */
final class PurposeFinder {
    /** A line that wins fewer of the endings is no reason for the move. */
    private static final double LEAST_SHARE = 0.25;

    private final Repertoire repertoire;
    private final Board before;
    private final Board after;
    private final Hole disc;
    private final Prospects prospects;
    private final Alternatives others;

    PurposeFinder(Repertoire repertoire, Syllabus.Entry entry, Solver solver) {
        Replay moved = entry.game().play(entry.column().orElseThrow());
        this.repertoire = repertoire;
        before = entry.game().board();
        after = moved.board();
        disc = moved.latest().orElseThrow();
        prospects = new Prospects(repertoire, moved);
        others = new Alternatives(solver, entry.game(), disc.drop());
    }

    Purpose purpose() {
        Optional<Aim> built = prospects.aims().stream()
                .filter(aim -> aim.line().holes().contains(disc) && aim.count() >= LEAST_SHARE * aim.endings())
                .findFirst();
        Aim aim = built.orElse(prospects.aims().get(0));
        long levers = (Fours.outside(aim.line(), Fours.occupied(after)) >>> Bits.UP) & ~Fours.occupied(after);
        Point point = blocks().or(this::stops)
                .or(() -> threat(Kind.FORCES, Bits.playable(Fours.occupied(after))))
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
        return Fours.through(disc, Fours.discs(before, Side.YELLOW))
                .findFirst()
                .map(line -> point(Kind.BLOCKS, line, disc));
    }

    private Optional<Point> stops() {
        // A threat of one's own only puts a tactic off, unless that is gone once Yellow has blocked.
        Board settled =
                Tactics.blocks(after).stream().findFirst().map(after::play).orElse(after);
        return Alternatives.yellowsTactic(before)
                .filter(tactic -> Alternatives.yellowsTactic(settled).isEmpty())
                .flatMap(this::spoilt);
    }

    /** Empty unless the disc is seen to be in the tactic's way. */
    private Optional<Point> spoilt(Proof tactic) {
        long yellow = Fours.discs(before, Side.YELLOW);
        List<Hole> holes = Alternatives.holes(tactic, before);
        for (int i = 0; i < holes.size(); i += 2) {
            yellow |= Fours.bit(holes.get(i));
        }
        long discs = yellow;
        List<WinningLine> lines = tactic.threats().stream()
                .flatMap(threat -> Fours.through(threat, discs))
                .toList();
        return lines.stream()
                .filter(line -> line.holes().contains(disc))
                .findFirst()
                .or(() -> lines.stream().findFirst().filter(line -> holes.contains(disc)))
                .map(line -> new Point(Kind.STOPS, line, holes.get(0), Optional.of(tactic)));
    }

    /** A threat among these cells that the disc makes, or makes playable. One above a threat of Yellow's is idle. */
    private Optional<Point> threat(Kind kind, long cells) {
        long old = kind == Kind.FORCES ? 0 : Fours.bits(before.threats(Side.RED));
        long idle = Fours.bits(after.threats(Side.YELLOW)) << Bits.UP;
        return Fours.holes(cells & ~old & ~idle & ~Fours.occupied(after)).stream()
                .flatMap(cell ->
                        Fours.through(cell, Fours.discs(after, Side.RED)).map(line -> point(kind, line, cell)))
                .findFirst();
    }

    /** Of Yellow's begun lines that lack only even rows, the fullest, and then the one that most often hangs on this cell. */
    private Optional<Point> cut(Kind kind, Hole cell) {
        long yellow = Fours.discs(before, Side.YELLOW);
        return Fours.through(cell, yellow | (Bits.EVEN_ROWS & ~Fours.occupied(before)))
                .filter(line -> cell.rowNumber() % 2 == 0
                        && lacking(line) < line.holes().size())
                .min(Comparator.comparingInt(this::lacking).thenComparing(line -> -prospects.hangingOn(cell, line)))
                .map(line -> point(kind, line, cell));
    }

    private Optional<Point> denies() {
        return Fours.through(disc, ~Fours.discs(before, Side.RED))
                .filter(line -> lacking(line) == 2)
                .findFirst()
                .map(line -> point(Kind.DENIES, line, disc));
    }

    private Optional<Point> lifts(long levers) {
        return Fours.holes(levers & Bits.above(Fours.bit(disc))).stream()
                .flatMap(cell ->
                        Fours.through(cell, Fours.discs(after, Side.RED)).map(line -> point(Kind.LIFTS, line, cell)))
                .findFirst();
    }

    private Optional<Point> headsFor(long levers) {
        long above = Bits.above(Fours.bit(disc));
        return Fours.holes(levers & ~above).stream()
                .flatMap(cell -> Fours.through(cell, Fours.discs(after, Side.RED) | above)
                        .filter(line -> (Fours.bits(line.holes()) & above) != 0)
                        .map(line -> point(Kind.HEADS_FOR, line, cell)))
                .findFirst();
    }

    private Optional<Point> prepares() {
        // The repertoire answers every best defence, so one that it lacks loses sooner.
        return after.landing(disc.column())
                .filter(above -> repertoire.find(after.play(disc.drop())).isEmpty())
                .flatMap(above -> cut(Kind.PREPARES, above));
    }

    private Optional<Point> climbs(Aim aim) {
        return aim.line().holes().stream()
                .filter(cell -> cell.column() == disc.column() && cell.row() > disc.row() && !cell.equals(aim.threat()))
                .findFirst()
                .map(cell -> point(Kind.CLIMBS, aim.line(), cell));
    }

    private int lacking(WinningLine line) {
        return Long.bitCount(Fours.outside(line, Fours.discs(before, Side.YELLOW)));
    }

    private static Point point(Kind kind, WinningLine line, Hole cell) {
        return new Point(kind, line, cell, Optional.empty());
    }
}
