package fourinarow.play.course;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import java.util.List;
import java.util.Optional;

/** Lines that a {@link Trainer} teaches to one side. */
public interface Syllabus {
    /** A position with that side to move, by its moves and its name in saves. With no column, remembering ends here. */
    record Entry(String id, String moves, Optional<Move> column) {
        public Replay game() {
            return Replay.of(moves);
        }
    }

    Side side();

    /** Those with a move to remember, in the order in which they are taught. */
    List<Entry> moves();

    Optional<Entry> find(Replay game);

    /** The game after the move to remember, and each reply to it. */
    List<Replay> continuations(Replay game);

    /** Where a drill of this position starts: a little earlier, so that it is recognised. */
    Replay leadIn(Replay game);

    /** The drill as it goes on with another move than its line's, if that one is right too. It has not been made yet. */
    Optional<Drill> allowing(Drill drill, Move move);
}
