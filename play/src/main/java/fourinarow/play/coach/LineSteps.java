package fourinarow.play.coach;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.board.Completions;
import fourinarow.play.board.Storyboard;
import java.util.List;

/** A line of play that proves nothing small, as discs to come. */
public final class LineSteps {
    private LineSteps() {}

    /** Goes on from the storyboard's last step, one move to a step. */
    public static Storyboard follow(Storyboard board, Replay line) {
        while (board.imagined().length() < line.length()) {
            board.play(line.move(board.imagined().length()));
            Board position = board.imagined().board();
            if (!position.isOver()) {
                Side mover = position.toMove().other();
                for (Move column : Tactics.blocks(position)) {
                    Hole threat = position.landing(column.column()).orElseThrow();
                    board.threats(mover, List.of(threat))
                            .shade(mover, Completions.completedBy(position, mover, threat));
                }
            }
            board.tell(LineWords.comment(board.imagined()));
        }
        return board;
    }
}
