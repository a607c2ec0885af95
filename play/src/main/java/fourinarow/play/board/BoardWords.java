package fourinarow.play.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.messages.Message;

/** The board and its discs, for those who see it and those who hear it. */
public final class BoardWords {
    private BoardWords() {}

    public static Message side(Side side) {
        return say("board.side").with("side", side);
    }

    public static Message moves(int count) {
        return say("board.moves").with("moves", count);
    }

    public static Message cell(Position position, Cell cell) {
        return position.at(cell)
                .map(side -> say("board.disc").with("side", side))
                .orElse(say("board.empty"));
    }

    /** "Column 4: red, yellow", from the bottom. */
    public static Message column(Position position, Column column) {
        Message discs = cell(position, new Cell(column, 1));
        for (int row = 2; row <= position.height(column); row++) {
            discs = say("board.stack").with("below", discs).with("top", cell(position, new Cell(column, row)));
        }
        return say("board.column")
                .with("column", column)
                .with("discs", discs)
                .with("full", position.height(column) == Cell.ROWS);
    }

    public static Message parity(Cell cell) {
        return say("board.parity").with("odd", cell.row() % 2 == 1);
    }

    public static Message played(Message who, Cell cell) {
        return say("board.played")
                .with("who", who)
                .with("column", cell.column())
                .with("row", cell.row());
    }

    public static Message youPlayed(Cell cell) {
        return say("board.you-played").with("column", cell.column()).with("row", cell.row());
    }

    public static Message turn(Message who) {
        return say("board.turn").with("who", who);
    }

    public static Message wins(Message who) {
        return say("board.wins").with("who", who);
    }

    public static Message outcome(Outcome outcome) {
        return outcome.winner().map(winner -> wins(side(winner))).orElse(say("board.draw"));
    }

    /** How a finished game ended. */
    public static Message ending(Game game) {
        int longest = 0;
        for (Line line : game.position().winningLines()) {
            longest = Math.max(longest, line.cells().size());
        }
        return say("board.ending").with("line", longest).with("moves", game.length());
    }

    /** "along row 4", "up column 2" or "on a diagonal". */
    public static Message direction(Line line) {
        if (line.first().row() == line.last().row()) {
            return say("board.across").with("row", line.first().row());
        }
        return line.first().column() == line.last().column()
                ? say("board.upwards").with("column", line.first().column())
                : say("board.diagonal");
    }
}
