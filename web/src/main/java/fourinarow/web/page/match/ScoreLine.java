package fourinarow.web.page.match;

import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.board.BoardWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Screen;
import java.util.function.Function;

/** Who plays each side, how many discs they have dropped, and whose turn it is. */
public final class ScoreLine {
    private ScoreLine() {}

    public static void draw(Screen screen, Position position, boolean inPlay, Function<Side, String> names) {
        for (Side side : Side.values()) {
            View player = screen.part(Slugs.of(side));
            player.set("aria-current", inPlay && side == position.toMove());
            player.part("name").text(names.apply(side));
            player.part("count").text(BoardWords.count(position.discCount(side), "disc"));
        }
    }
}
