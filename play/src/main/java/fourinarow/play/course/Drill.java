package fourinarow.play.course;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import java.util.Optional;

/**
 * One line of the repertoire, being played. Yellow's replies are the line's.
 *
 * @param line up to where remembering ends
 * @param tried a move that was not the repertoire's; it is never played
 */
public record Drill(Game line, Game game, Optional<Column> tried) {
    public boolean isOver() {
        return game.equals(line);
    }

    public boolean awaitsPlayer() {
        return !isOver() && game.position().toMove() == Side.RED;
    }

    /** The line's next disc. */
    public Column wanted() {
        return line.move(game.length());
    }

    /** Where the board is its own mirror image, either side will do, and the line goes on mirrored. */
    public Drill drop(Column column) {
        if (column == wanted()) {
            return advance();
        }
        boolean mirrors = game.position().equals(game.position().mirror()) && column == wanted().mirror();
        return mirrors
                ? new Drill(line.mirror(), game.mirror(), tried).advance()
                : new Drill(line, game, Optional.of(column));
    }

    public Drill advance() {
        return new Drill(line, line.first(game.length() + 1), Optional.empty());
    }
}
