package fourinarow.play.match;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;

/** How a face looks. It reacts only to what is on the board for anyone to see. */
public enum Mood {
    CALM,
    THINKING,
    WORRIED,
    PLEASED,
    BEATEN;

    public static Mood of(Match match, Side side) {
        Board position = match.game().board();
        if (match.isOver()) {
            return position.outcome()
                    .flatMap(Outcome::winner)
                    .map(winner -> winner == side ? PLEASED : BEATEN)
                    .orElse(CALM);
        } else if (!position.threats(side.other()).isEmpty()) {
            return WORRIED;
        }
        return position.toMove() == side ? THINKING : CALM;
    }
}
