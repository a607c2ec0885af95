package fourinarow.play.course;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.course.Purpose.Aim;
import fourinarow.play.course.Purpose.Alternative;
import fourinarow.play.course.Purpose.Kind;
import fourinarow.play.course.Purpose.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The reasons for the repertoire's moves. A line of the file is read only when it is
 * wanted. It has its move's id and then the parts of a {@link Purpose} in order, with an enum as its
 * ordinal.
 */
public final class Purposes {
    public static final String RESOURCE = "/fourinarow/play/course/purposes.txt";

    /** In place of a part that is absent. */
    public static final String NONE = "-";

    private final Repertoire repertoire;
    private final String file;

    public Purposes(Repertoire repertoire, String file) {
        this.repertoire = repertoire;
        this.file = file;
    }

    /** Empty unless it is the repertoire's move. On a symmetric board its mirror image counts too. */
    public Optional<Purpose> of(Position position, Column move) {
        return repertoire
                .find(position)
                .flatMap(entry -> entry.column().flatMap(column -> {
                    Position known = entry.game().position();
                    boolean same = known.equals(position) && column == move;
                    boolean mirrored = known.mirror().equals(position) && column.mirror() == move;
                    return same || mirrored ? Optional.of(row(entry.id(), !same).purpose()) : Optional.empty();
                }));
    }

    private Row row(String name, boolean mirrored) {
        return new Row(file.indexOf(name + " ") + name.length(), mirrored);
    }

    /** Reads on from the space before a word, and mirrors each column and cell if asked to. */
    private final class Row {
        private final boolean mirrored;
        private int at;

        Row(int at, boolean mirrored) {
            this.at = at;
            this.mirrored = mirrored;
        }

        Purpose purpose() {
            return new Purpose(point(), aim(), columns(), optional(this::alternative));
        }

        private Point point() {
            return new Point(Kind.values()[number()], line(), cell(), optional(this::tactic));
        }

        private Aim aim() {
            return new Aim(line(), cell(), number(), number());
        }

        private Alternative alternative() {
            return new Alternative(
                    column(), Outcome.values()[number()], optional(this::column), optional(this::tactic));
        }

        private Proof tactic() {
            return new Proof(Proof.Idea.values()[number()], Side.YELLOW, cells(), cells(), number(), Optional.empty());
        }

        private Line line() {
            long discs = 0;
            for (Cell cell : cells()) {
                discs |= cell.bit();
            }
            return new Line(Cell.in(discs));
        }

        private Cell cell() {
            return cells().get(0);
        }

        private List<Cell> cells() {
            String word = word();
            List<Cell> cells = new ArrayList<>();
            for (int i = 0; i < word.length(); i += 2) {
                cells.add(new Cell(facing(Column.ALL.get(word.charAt(i) - 'a')), word.charAt(i + 1) - '0'));
            }
            return cells;
        }

        private Column column() {
            return facing(Column.of(number()));
        }

        private List<Column> columns() {
            String word = word();
            List<Column> columns = new ArrayList<>(Column.ALL);
            columns.removeIf(column -> word.indexOf('0' + facing(column).number()) < 0);
            return columns;
        }

        private Column facing(Column column) {
            return mirrored ? column.mirror() : column;
        }

        private <T> Optional<T> optional(Supplier<T> part) {
            if (file.startsWith(NONE, at + 1)) {
                word();
                return Optional.empty();
            }
            return Optional.of(part.get());
        }

        private int number() {
            return Integer.parseInt(word());
        }

        private String word() {
            int start = ++at;
            while (file.charAt(at) > ' ') {
                at++;
            }
            return file.substring(start, at);
        }
    }
}
