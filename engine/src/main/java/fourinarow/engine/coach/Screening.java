package fourinarow.engine.coach;

import fourinarow.engine.advice.Oversight;
import fourinarow.engine.coach.Replayer.Purpose;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import java.util.List;

/** Picks out the few moves that are worth {@link Weighing}, with far fewer replays and no solver. */
record Screening(Replayer replayer) {
    /** Less than a fall that counts, since so few replays are often ten points out. */
    private static final int SUSPICIOUS_FALL = 13;

    private static final int SECOND_LOOK = 48;

    boolean suspects(Game game) {
        Game before = game.first(game.length() - 1);
        Column played = game.move(before.length());
        List<Column> careful = before.position().legalMoves();
        careful.removeIf(column -> Oversight.of(before.play(column)).isPresent());
        if (!careful.contains(played)) {
            return true;
        }
        Column leader = new Race(replayer, before.position(), careful, Purpose.SCREEN)
                .lap(8, 40)
                .lap(16, 25)
                .lap(32, 0)
                .leader();
        return leader != played
                && secondLook(before.position().play(leader)) - secondLook(game.position()) >= SUSPICIOUS_FALL;
    }

    private int secondLook(Position position) {
        return replayer.play(position, Purpose.SECOND_LOOK, SECOND_LOOK).points();
    }
}
