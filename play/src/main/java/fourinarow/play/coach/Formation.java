package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lines that a side is building, as far as they can be seen on a board. */
public record Formation(Board position, Side side, List<WinningLine> lines) {
    /** With fewer discs a line is only a hope. */
    private static final int VISIBLE = 2;

    /** Those of the lines that can be seen. Two that overlap in one direction are one. */
    public static Formation of(Board position, Side side, List<WinningLine> wanted) {
        List<WinningLine> lines = new ArrayList<>();
        for (WinningLine line : wanted) {
            int overlapping = -1;
            for (int i = 0; i < lines.size(); i++) {
                overlapping = lines.get(i).holes().stream()
                                        .filter(line.holes()::contains)
                                        .count()
                                > 1
                        ? i
                        : overlapping;
            }
            lines.add(overlapping < 0 ? line : joined(position.rules(), lines.remove(overlapping), line));
        }
        lines.removeIf(line -> discs(position, side, line) < VISIBLE);
        return new Formation(position, side, lines);
    }

    /** Whether it is one line whose next disc can make three with a free cell, ready to be played, at each end. */
    public boolean isOpenTwo() {
        if (lines.size() != 1 || position.rules().line() != VISIBLE + 2) {
            return false;
        }
        WinningLine line = lines.get(0);
        List<Hole> playable = new ArrayList<>(line.holes());
        playable.removeIf(cell -> cell.row() != position.height(cell.column()));
        return line.holes().size() >= 5
                && discs(position, side, line) == VISIBLE
                && playable.size() == line.holes().size() - VISIBLE
                && playable.contains(line.first())
                && playable.contains(line.last());
    }

    /** "Red has two along row 1, with room at both ends." Nothing, if no line can be seen. */
    public Message words() {
        Message words = Message.NONE;
        for (WinningLine line : lines) {
            words = words.then(say("shape.has")
                    .with("form", isOpenTwo() ? "open" : words.isNone() ? "first" : "also")
                    .with("owner", BoardWords.side(side))
                    .with("discs", discs(position, side, line))
                    .with("direction", BoardWords.direction(line)));
        }
        return words;
    }

    private static int discs(Board position, Side side, WinningLine line) {
        return (int) line.holes().stream()
                .filter(cell -> position.at(cell).equals(Optional.of(side)))
                .count();
    }

    private static WinningLine joined(Rules rules, WinningLine one, WinningLine other) {
        List<Hole> cells = rules.holes();
        cells.removeIf(cell -> !one.holes().contains(cell) && !other.holes().contains(cell));
        return new WinningLine(cells);
    }
}
