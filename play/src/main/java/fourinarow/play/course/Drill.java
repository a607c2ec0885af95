package fourinarow.play.course;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import java.util.Optional;

/**
 * One line of a {@link Syllabus}, being played. The other side's replies are the line's.
 *
 * @param line up to where remembering ends
 * @param tried a move that was not the one to remember; it is never played
 */
public record Drill(Side side, Replay line, Replay game, Optional<Move> tried) {
    public boolean isOver() {
        return game.equals(line);
    }

    public boolean awaitsPlayer() {
        return !isOver() && game.board().toMove() == side;
    }

    /** The line's next move. */
    public Move wanted() {
        return line.move(game.length());
    }

    public Drill advance() {
        return new Drill(side, line, line.first(game.length() + 1), Optional.empty());
    }

    public Drill mirror() {
        return new Drill(side, line.mirror(), game.mirror(), tried);
    }

    /** Whether a move is the wanted one's mirror image, on a board that is its own. */
    boolean isMirroredBy(Move move) {
        return game.board().equals(game.board().mirror()) && move.equals(wanted().mirror(game.rules()));
    }
}
