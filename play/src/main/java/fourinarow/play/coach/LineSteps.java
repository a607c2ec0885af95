package fourinarow.play.coach;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.play.board.Storyboard;
import java.util.List;

/** A line of play that proves nothing small, as discs to come. */
public final class LineSteps {
    private LineSteps() {}

    /** Goes on from the storyboard's last step, one disc to a step. */
    public static Storyboard follow(Storyboard board, Game line) {
        while (board.imagined().length() < line.length()) {
            board.drop(line.move(board.imagined().length()));
            Position position = board.imagined().position();
            if (!position.isOver()) {
                Side mover = position.toMove().other();
                for (Column column : Tactics.blocks(position)) {
                    Cell threat = position.landing(column).orElseThrow();
                    board.threats(mover, List.of(threat)).shade(mover, Formation.completedBy(position, mover, threat));
                }
            }
            board.tell(LineWords.comment(board.imagined()));
        }
        return board;
    }
}
