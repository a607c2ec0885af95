package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** The lines that a side is building, as far as they can be seen on a board. */
public record Formation(Position position, Side side, List<Line> lines) {
    /** With fewer discs a line is only a hope. */
    private static final int VISIBLE = 2;

    /** Those of the lines that can be seen. Two that overlap in one direction are one. */
    public static Formation of(Position position, Side side, List<Line> wanted) {
        List<Line> lines = new ArrayList<>();
        for (Line line : wanted) {
            int overlapping = -1;
            for (int i = 0; i < lines.size(); i++) {
                overlapping = Long.bitCount(bits(lines.get(i)) & bits(line)) > 1 ? i : overlapping;
            }
            lines.add(
                    overlapping < 0
                            ? line
                            : Line.in(bits(lines.remove(overlapping)) | bits(line))
                                    .get(0));
        }
        lines.removeIf(line -> Long.bitCount(bits(line) & position.discs(side)) < VISIBLE);
        return new Formation(position, side, lines);
    }

    /** The lines that one more disc, in a cell, would complete. */
    public static List<Line> completedBy(Position position, Side side, Cell cell) {
        return Line.in(position.discs(side) | cell.bit());
    }

    /** Whether it is one line whose next disc can make three with a free cell, ready to be played, at each end. */
    public boolean isOpenTwo() {
        if (lines.size() != 1) {
            return false;
        }
        Line line = lines.get(0);
        long free = bits(line) & ~position.discs(side);
        long ends = line.first().bit() | line.last().bit();
        return line.cells().size() >= 5
                && discs(line) == VISIBLE
                && (ends & ~free) == 0
                && (free & ~Tactics.playable(position)) == 0;
    }

    /** "Red has two along row 1, with room at both ends." Nothing, if no line can be seen. */
    public Message words() {
        Message words = Message.NONE;
        for (Line line : lines) {
            words = words.then(say("shape.has")
                    .with("form", isOpenTwo() ? "open" : words.isNone() ? "first" : "also")
                    .with("owner", BoardWords.side(side))
                    .with("discs", discs(line))
                    .with("direction", BoardWords.direction(line)));
        }
        return words;
    }

    private int discs(Line line) {
        return Long.bitCount(bits(line) & position.discs(side));
    }

    private static long bits(Line line) {
        long bits = 0;
        for (Cell cell : line.cells()) {
            bits |= cell.bit();
        }
        return bits;
    }
}
