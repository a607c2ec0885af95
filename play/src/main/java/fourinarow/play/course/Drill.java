package fourinarow.play.course;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.Optional;

/**
 * One line of the repertoire, being played. Yellow's replies are the line's.
 *
 * @param line up to where remembering ends
 * @param tried a move that was not the repertoire's; it is never played
 */
public record Drill(Replay line, Replay game, Optional<Move> tried) {
    public boolean isOver() {
        return game.equals(line);
    }

    public boolean awaitsPlayer() {
        return !isOver() && game.board().toMove() == Side.RED;
    }

    /** The line's next disc. */
    public Move wanted() {
        return line.move(game.length());
    }

    /** Where the board is its own mirror image, either side will do, and the line goes on mirrored. */
    public Drill drop(Move column) {
        if (column.equals(wanted())) {
            return advance();
        }
        boolean mirrors = game.board().equals(game.board().mirror()) && column.equals(wanted().mirror(Rules.CLASSIC));
        return mirrors
                ? new Drill(line.mirror(), game.mirror(), tried).advance()
                : new Drill(line, game, Optional.of(column));
    }

    public Drill advance() {
        return new Drill(line, line.first(game.length() + 1), Optional.empty());
    }
}
