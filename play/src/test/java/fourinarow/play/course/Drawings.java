package fourinarow.play.course;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.messages.English;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks each thing that a scene draws against the rules, and that a sentence names only what is drawn. */
final class Drawings {
    private static final Pattern NAMED = Pattern.compile("(?i)\\b(column|row)s? (\\d(?:(?:, | and | or )\\d)*)");
    private static final Pattern COUNT = Pattern.compile("(\\d+) lines");

    private final Scene scene;
    private final Game start;
    private final Position position;

    /** {@code start} is the game before the player's moves. */
    Drawings(Scene scene, Game start) {
        this.start = start;
        this.scene = scene;
        position = scene.game().position();
    }

    /** All that is drawn and untrue. A band may hold the other side's discs only if they have just been played: that is how a block is shown. */
    List<Object> faults() {
        List<Object> faults = new ArrayList<>();
        scene.marks().stream().filter(mark -> !isTrue(mark)).forEach(faults::add);
        scene.bands().stream().filter(band -> !isTrue(band)).forEach(faults::add);
        scene.lines().stream().filter(line -> !isOneColour(line)).forEach(faults::add);
        return faults;
    }

    /** The columns, rows and counts of lines that a text names, and that nothing on the board points at. */
    List<String> unseen(String text) {
        List<String> unseen = new ArrayList<>();
        NAMED.matcher(text)
                .results()
                .forEach(named -> named.group(2)
                        .chars()
                        .filter(Character::isDigit)
                        .forEach(digit -> {
                            boolean row = named.group(1).equalsIgnoreCase("row");
                            if (pointedAt()
                                    .noneMatch(cell ->
                                            (row ? cell.row() : cell.column().number()) == digit - '0')) {
                                unseen.add(named.group());
                            }
                        }));
        COUNT.matcher(text)
                .results()
                .filter(count -> scene.marks().stream()
                        .noneMatch(mark -> English.of(mark.label()).equals(count.group(1))))
                .forEach(count -> unseen.add(count.group()));
        return unseen;
    }

    static int linesThrough(Cell cell) {
        int lines = 0;
        for (int step : new int[] {Bits.UP, Bits.ACROSS, Bits.RISING, Bits.FALLING}) {
            for (int back = 0; back < 4; back++) {
                lines += Long.bitCount(Bits.fours(Bits.BOARD, step) & (cell.bit() >>> (back * step)));
            }
        }
        return lines;
    }

    /** Whether a disc there would open a threat of either side. */
    static boolean isUnderThreat(Position position, Cell cell) {
        return ((Tactics.threats(position, Side.RED) | Tactics.threats(position, Side.YELLOW)) & cell.bit() << Bits.UP)
                != 0;
    }

    private Stream<Cell> pointedAt() {
        List<Cell> cells = new ArrayList<>(latest(scene.falling()));
        scene.marks().forEach(mark -> cells.add(mark.cell()));
        scene.bands().forEach(band -> cells.addAll(band.line().cells()));
        return cells.stream();
    }

    private boolean isTrue(Mark mark) {
        Cell cell = mark.cell();
        String label = English.of(mark.label());
        return switch (mark.kind()) {
            case RED_THREAT, YELLOW_THREAT ->
                position.threats(mark.kind() == Mark.Kind.RED_THREAT ? Side.RED : Side.YELLOW)
                                .contains(cell)
                        && (label.isEmpty() || label.equals(cell.row() % 2 == 1 ? "odd" : "even"));
            case WRONG -> latest(1).contains(cell) || (position.at(cell).isEmpty() && isUnderThreat(position, cell));
            case LOOK -> label.isEmpty() || label.equals("" + linesThrough(cell));
            case WINNER ->
                position.winningLines().stream().anyMatch(line -> line.cells().contains(cell));
            case RED_STEP, YELLOW_STEP -> isCountedInTurn(mark);
            // Above all no tick, which would give the answer away.
            default -> false;
        };
    }

    /** Whether it is safe, and falls where it is drawn with its number and colour, after those before it. */
    private boolean isCountedInTurn(Mark mark) {
        List<Mark> counted = scene.marks().stream().filter(Mark::isDiscToCome).toList();
        int earlier = counted.indexOf(mark);
        Position board = position;
        for (Mark before : counted.subList(0, earlier)) {
            board = board.play(before.cell().column());
        }
        return board.landing(mark.cell().column()).equals(Optional.of(mark.cell()))
                && (board.toMove() == Side.RED) == (mark.kind() == Mark.Kind.RED_STEP)
                && mark.label().equals(Message.number(earlier + 1))
                && !isUnderThreat(board, mark.cell());
    }

    /** A whole row is its owner's by parity. Any other band is a line that its owner has begun, and could complete. */
    private boolean isTrue(Scene.Band band) {
        List<Cell> cells = new ArrayList<>(band.line().cells());
        if (cells.size() == Column.ALL.size()) {
            return (cells.get(0).row() % 2 == 1) == (band.side() == Side.RED);
        }
        long own = cells.stream()
                .filter(cell -> position.at(cell).equals(Optional.of(band.side())))
                .count();
        boolean begun = own > 0 || position.discCount() <= 1;
        cells.removeAll(latest(scene.game().length() - start.length() + scene.falling()));
        return band.line().cells().size() >= 4
                && begun
                && cells.stream()
                        .noneMatch(cell ->
                                position.at(cell).equals(Optional.of(band.side().other())));
    }

    private boolean isOneColour(Line line) {
        return position.at(line.first()).isPresent()
                && line.cells().stream().map(position::at).distinct().count() == 1;
    }

    private List<Cell> latest(int discs) {
        Game game = scene.game();
        return IntStream.range(Math.max(0, game.length() - discs), game.length())
                .mapToObj(index -> game.first(index + 1).latest().orElseThrow())
                .toList();
    }
}
