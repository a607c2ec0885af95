package fourinarow.play.board;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;

/** A board for a chat. */
public final class Emoji {
    private Emoji() {}

    /** Any game but the classic one has its name and its moves on a first line, so that it is never read as that. */
    public static String of(Replay game) {
        StringBuilder text = new StringBuilder(game.rules().isClassic() ? "" : game + "\n");
        for (int row = game.rules().height() - 1; row >= 0; row--) {
            for (int column = 0; column < game.rules().width(); column++) {
                text.append(game.board()
                        .at(new Hole(column, row))
                        .map(side -> side == Side.RED ? "🔴" : "🟡")
                        .orElse("⚪"));
            }
            text.append(row > 0 ? "\n" : "");
        }
        return text.toString();
    }
}
