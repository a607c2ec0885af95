package fourinarow.play.words;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;

/** The board and its discs, for those who see it and those who hear it. */
public final class BoardWords {
    private BoardWords() {}

    public static String side(Side side) {
        return side == Side.RED ? "Red" : "Yellow";
    }

    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String cell(Position position, Cell cell) {
        return position.at(cell)
                .map(side -> side == Side.RED ? "red" : "yellow")
                .orElse("empty");
    }

    /** "Column 4: red, yellow", from the bottom. */
    public static String column(Position position, Column column) {
        StringBuilder name =
                new StringBuilder("Column " + column.number() + ": " + cell(position, new Cell(column, 1)));
        for (int row = 2; row <= position.height(column); row++) {
            name.append(", ").append(cell(position, new Cell(column, row)));
        }
        return name + (position.height(column) == Cell.ROWS ? ", full" : "");
    }

    public static String parity(Cell cell) {
        return cell.row() % 2 == 1 ? "odd" : "even";
    }

    public static String full(Column column) {
        return "Column " + column.number() + " is full.";
    }

    public static String played(String who, Cell cell) {
        return who + " played column " + cell.column().number() + ", row " + cell.row() + ".";
    }

    public static String turn(Side side) {
        return side(side) + "’s turn";
    }

    public static String outcome(Outcome outcome) {
        return outcome.winner().map(winner -> side(winner) + " wins").orElse("It’s a draw");
    }

    /** How a finished game ended. */
    public static String ending(Game game) {
        int longest = 0;
        for (Line line : game.position().winningLines()) {
            longest = Math.max(longest, line.cells().size());
        }
        return (longest == 0 ? "No line" : "A line of " + longest) + ", after " + count(game.length(), "move");
    }
}
