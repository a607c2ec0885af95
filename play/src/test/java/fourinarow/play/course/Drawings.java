package fourinarow.play.course;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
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
    private final Replay start;
    private final Board position;

    /** {@code start} is the game before the player's moves. */
    Drawings(Scene scene, Replay start) {
        this.start = start;
        this.scene = scene;
        position = scene.game().board();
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
                                    .noneMatch(cell -> (row
                                                    ? cell.rowNumber()
                                                    : cell.drop().number())
                                            == digit - '0')) {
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

    static int linesThrough(Hole cell) {
        int lines = 0;
        for (int step : new int[] {Bits.UP, Bits.ACROSS, Bits.RISING, Bits.FALLING}) {
            for (int back = 0; back < 4; back++) {
                lines += Long.bitCount(
                        Bits.fours(Bits.BOARD, step) & (cell.cell().bit() >>> (back * step)));
            }
        }
        return lines;
    }

    static Hole above(Hole lower) {
        return new Hole(lower.column(), lower.row() + 1);
    }

    /** The lines that these cells make. */
    static List<WinningLine> linesIn(Stream<Hole> cells) {
        return Line.in(cells.mapToLong(cell -> cell.cell().bit()).sum()).stream()
                .map(WinningLine::of)
                .toList();
    }

    /** Whether a disc there would open a threat of either side. */
    static boolean isUnderThreat(Board position, Hole cell) {
        return Stream.of(Side.values()).anyMatch(side -> position.threats(side).contains(above(cell)));
    }

    private Stream<Hole> pointedAt() {
        List<Hole> cells = new ArrayList<>(latest(scene.falling()));
        scene.marks().forEach(mark -> cells.add(mark.hole()));
        scene.bands().forEach(band -> cells.addAll(band.line().holes()));
        return cells.stream();
    }

    private boolean isTrue(Mark mark) {
        Hole cell = mark.hole();
        String label = English.of(mark.label());
        return switch (mark.kind()) {
            case RED_THREAT, YELLOW_THREAT ->
                position.threats(mark.kind() == Mark.Kind.RED_THREAT ? Side.RED : Side.YELLOW)
                                .contains(cell)
                        && (label.isEmpty() || label.equals(cell.rowNumber() % 2 == 1 ? "odd" : "even"));
            case WRONG -> latest(1).contains(cell) || (position.at(cell).isEmpty() && isUnderThreat(position, cell));
            case LOOK -> label.isEmpty() || label.equals("" + linesThrough(cell));
            case WINNER ->
                position.winningLines().stream().anyMatch(line -> line.holes().contains(cell));
            case RED_STEP, YELLOW_STEP -> isCountedInTurn(mark);
            // Above all no tick, which would give the answer away.
            default -> false;
        };
    }

    /** Whether it is safe, and falls where it is drawn with its number and colour, after those before it. */
    private boolean isCountedInTurn(Mark mark) {
        List<Mark> counted = scene.marks().stream().filter(Mark::isDiscToCome).toList();
        int earlier = counted.indexOf(mark);
        Board board = position;
        for (Mark before : counted.subList(0, earlier)) {
            board = board.play(before.hole().drop());
        }
        return board.landing(mark.hole().column()).equals(Optional.of(mark.hole()))
                && (board.toMove() == Side.RED) == (mark.kind() == Mark.Kind.RED_STEP)
                && mark.label().equals(Message.number(earlier + 1))
                && !isUnderThreat(board, mark.hole());
    }

    /** A whole row is its owner's by parity. Any other band is a line that its owner has begun, and could complete. */
    private boolean isTrue(Scene.Band band) {
        List<Hole> cells = new ArrayList<>(band.line().holes());
        if (cells.size() == Rules.CLASSIC.width()) {
            return (cells.get(0).rowNumber() % 2 == 1) == (band.side() == Side.RED);
        }
        long own = cells.stream()
                .filter(cell -> position.at(cell).equals(Optional.of(band.side())))
                .count();
        boolean begun = own > 0 || position.discCount() <= 1;
        cells.removeAll(latest(scene.game().length() - start.length() + scene.falling()));
        return band.line().holes().size() >= 4
                && begun
                && cells.stream()
                        .noneMatch(cell ->
                                position.at(cell).equals(Optional.of(band.side().other())));
    }

    private boolean isOneColour(WinningLine line) {
        return position.at(line.first()).isPresent()
                && line.holes().stream().map(position::at).distinct().count() == 1;
    }

    private List<Hole> latest(int discs) {
        Replay game = scene.game();
        return IntStream.range(Math.max(0, game.length() - discs), game.length())
                .mapToObj(index -> game.first(index + 1).latest().orElseThrow())
                .toList();
    }
}
