package fourinarow.play.puzzle;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import java.util.List;

/**
 * A position, and what the side to move must do in it.
 *
 * @param moves a legal game, replayed only when it is wanted: a list has hundreds
 * @param grade how hard it is, from 1 to {@link #HARDEST}; 0 for a player's own mistake, which is not graded
 * @param topics the ideas that it practises
 */
public record Puzzle(String moves, Theme theme, int grade, List<Topic> topics) {
    public Puzzle(String moves, Theme theme, int grade) {
        this(moves, theme, grade, List.of());
    }

    public static final int HARDEST = 5;

    public enum Theme {
        WIN_IN_1(1),
        WIN_IN_2(2),
        WIN_IN_3(3),
        WIN_IN_4(4),
        WIN_IN_5(5),
        WIN_IN_6(6),
        WIN_IN_7(7),
        /** Every column but one loses. */
        DEFENCE(0),
        /** Any move that keeps the win. */
        MISSED_WIN(0),
        /** Any move that keeps the draw. */
        MISSED_DRAW(0),
        /** Any move that does not lose at once. */
        MISSED_BLOCK(0),
        /** Any move that keeps the chances. */
        MISSED_CHANCES(0),
        /** The whole win, by any way, against the best defence. */
        PLAY_OUT(0);

        private final int winIn;

        Theme(int winIn) {
            this.winIn = winIn;
        }

        /** The N of "win in N"; 0 for the other themes. */
        public int winIn() {
            return winIn;
        }
    }

    public Replay game() {
        return Replay.of(moves);
    }

    /** Names it in links and saves. Never empty, though the first move of a game can be a mistake too. */
    public String id() {
        return moves.isEmpty() ? "start" : moves;
    }

    public boolean isOwnMistake() {
        return grade == 0;
    }

    /** The player's colour. */
    public Side side() {
        return game().board().toMove();
    }
}
