package fourinarow.engine.coach;

import fourinarow.engine.advice.Oversight;
import fourinarow.engine.coach.Replayer.Purpose;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import java.util.List;

/** Picks out the few moves that are worth {@link Weighing}, with far fewer replays and no solver. */
record Screening(Replayer replayer) {
    /** Less than a fall that counts, since so few replays are often ten points out. */
    private static final int SUSPICIOUS_FALL = 13;

    private static final int SECOND_LOOK = 48;

    boolean suspects(Replay game) {
        Replay before = game.first(game.length() - 1);
        Move played = game.move(before.length());
        List<Move> careful = before.board().legalMoves();
        careful.removeIf(move -> Oversight.of(before.play(move)).isPresent());
        if (!careful.contains(played)) {
            return true;
        }
        Move leader = new Race(replayer, before.board(), careful, Purpose.SCREEN)
                .lap(8, 40)
                .lap(16, 25)
                .lap(32, 0)
                .leader();
        return !leader.equals(played)
                && secondLook(before.board().play(leader)) - secondLook(game.board()) >= SUSPICIOUS_FALL;
    }

    private int secondLook(Board board) {
        return replayer.play(board, Purpose.SECOND_LOOK, SECOND_LOOK).points();
    }
}
