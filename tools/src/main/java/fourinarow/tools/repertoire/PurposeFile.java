package fourinarow.tools.repertoire;

import static java.util.stream.Collectors.joining;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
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
                .map(entry -> words(entry.id(), purpose(new PurposeFinder(repertoire, entry, solver).purpose())));
    }

    private static String purpose(Purpose purpose) {
        return words(
                point(purpose.point()),
                aim(purpose.aim()),
                purpose.winners().stream().map(PurposeFile::column).collect(joining()),
                optional(purpose.natural(), PurposeFile::alternative));
    }

    private static String point(Point point) {
        return words(
                point.kind().ordinal(),
                cells(point.line().cells()),
                point.cell(),
                optional(point.tactic(), PurposeFile::tactic));
    }

    private static String aim(Aim aim) {
        return words(cells(aim.line().cells()), aim.threat(), aim.count(), aim.endings());
    }

    private static String alternative(Alternative other) {
        return words(
                column(other.column()),
                other.outcome().ordinal(),
                optional(other.reply(), PurposeFile::column),
                optional(other.tactic(), PurposeFile::tactic));
    }

    private static String tactic(Proof proof) {
        return words(proof.idea().ordinal(), cells(proof.moves()), cells(proof.threats()), proof.effort());
    }

    private static String column(Column column) {
        return Integer.toString(column.number());
    }

    private static String cells(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(joining());
    }

    private static <T> String optional(Optional<T> part, Function<T, String> writer) {
        return part.map(writer).orElse(Purposes.NONE);
    }

    private static String words(Object... words) {
        return Stream.of(words).map(String::valueOf).collect(joining(" "));
    }
}
