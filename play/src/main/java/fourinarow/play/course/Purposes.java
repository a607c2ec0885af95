package fourinarow.play.course;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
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
    public Optional<Purpose> of(Board position, Move move) {
        return repertoire
                .find(position)
                .flatMap(entry -> entry.column().flatMap(column -> {
                    Board known = entry.game().board();
                    boolean same = known.equals(position) && column.equals(move);
                    boolean mirrored = known.mirror().equals(position)
                            && column.mirror(Rules.CLASSIC).equals(move);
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
            Proof.Idea idea = Proof.Idea.values()[number()];
            List<Move> moves = cells().stream().map(Hole::drop).toList();
            List<Hole> threats = cells();
            List<Move> wins = threats.stream().map(Hole::drop).distinct().toList();
            return new Proof(idea, Side.YELLOW, moves, threats, wins, number(), Optional.empty());
        }

        private WinningLine line() {
            List<Hole> line = Rules.CLASSIC.holes();
            line.retainAll(cells());
            return new WinningLine(line);
        }

        private Hole cell() {
            return cells().get(0);
        }

        private List<Hole> cells() {
            String word = word();
            List<Hole> cells = new ArrayList<>();
            for (int i = 0; i < word.length(); i += 2) {
                cells.add(new Hole(facing(Move.drop(word.charAt(i) - 'a')).column(), word.charAt(i + 1) - '1'));
            }
            return cells;
        }

        private Move column() {
            return facing(Move.drop(number() - 1));
        }

        private List<Move> columns() {
            String word = word();
            List<Move> columns = Replay.NEW.board().legalMoves();
            columns.removeIf(column -> word.indexOf('0' + facing(column).number()) < 0);
            return columns;
        }

        private Move facing(Move column) {
            return mirrored ? column.mirror(Rules.CLASSIC) : column;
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
