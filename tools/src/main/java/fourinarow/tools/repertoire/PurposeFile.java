package fourinarow.tools.repertoire;

import static java.util.stream.Collectors.joining;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.solver.Solver;
import fourinarow.play.course.Purpose;
import fourinarow.play.course.Purpose.Aim;
import fourinarow.play.course.Purpose.Alternative;
import fourinarow.play.course.Purpose.Point;
import fourinarow.play.course.Purposes;
import fourinarow.play.course.Repertoire;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes what {@link Purposes} reads. */
final class PurposeFile {

    private PurposeFile() {}

    static Stream<String> lines(Repertoire repertoire, Solver solver) {
        return repertoire.moves().stream()
                .map(entry -> words(
                        entry.id(),
                        purpose(
                                new PurposeFinder(repertoire, entry, solver).purpose(),
                                entry.game().board())));
    }

    private static String purpose(Purpose purpose, Board board) {
        return words(
                point(purpose.point(), board),
                aim(purpose.aim()),
                purpose.winners().stream().map(PurposeFile::column).collect(joining()),
                optional(purpose.natural(), other -> alternative(other, board)));
    }

    private static String point(Point point, Board board) {
        return words(
                point.kind().ordinal(),
                cells(point.line().holes()),
                point.hole(),
                optional(point.tactic(), proof -> tactic(proof, board)));
    }

    private static String aim(Aim aim) {
        return words(cells(aim.line().holes()), aim.threat(), aim.count(), aim.endings());
    }

    private static String alternative(Alternative other, Board board) {
        return words(
                column(other.move()),
                other.outcome().ordinal(),
                optional(other.reply(), PurposeFile::column),
                optional(other.tactic(), proof -> tactic(proof, board.play(other.move()))));
    }

    private static String tactic(Proof proof, Board board) {
        return words(
                proof.idea().ordinal(),
                cells(Alternatives.holes(proof, board)),
                cells(proof.threats()),
                proof.effort());
    }

    private static String column(Move move) {
        return Integer.toString(move.number());
    }

    private static String cells(List<Hole> cells) {
        return cells.stream().map(Hole::toString).collect(joining());
    }

    private static <T> String optional(Optional<T> part, Function<T, String> writer) {
        return part.map(writer).orElse(Purposes.NONE);
    }

    private static String words(Object... words) {
        return Stream.of(words).map(String::valueOf).collect(joining(" "));
    }
}
