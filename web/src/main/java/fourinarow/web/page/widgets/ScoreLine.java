package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.play.Slugs;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.function.Function;

/** Who plays each side, how many discs they have dropped, and whose turn it is. */
public final class ScoreLine {
    private ScoreLine() {}

    public static void draw(Screen screen, Board position, boolean inPlay, Function<Side, Message> names) {
        for (Side side : Side.values()) {
            View player = screen.part(Slugs.of(side));
            player.set("aria-current", inPlay && side == position.toMove());
            player.part("name").text(names.apply(side));
            player.part("count").text(say("board.discs").with("discs", position.discCount(side)));
        }
    }
}
