package fourinarow.web.page.widgets;

import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.play.board.Emoji;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Screen;
import java.util.List;

/** A game as a link, as moves, as emoji or as a picture. */
public final class ShareDialog {
    private ShareDialog() {}

    /** The moves of a pasted board are not on offer: their order is invented. */
    public static void open(Screen screen, Replay game, List<Hole> marks, boolean movesAreKnown, Address address) {
        Dialog dialog = screen.dialog("share");
        String link = Browser.address(address.link());
        dialog.part("text").text(link);
        Copying.offer(dialog, "link", () -> link);
        Copying.offer(dialog, "moves", game::toString);
        Copying.offer(dialog, "emoji", () -> Emoji.of(game));
        dialog.part("moves").enable(movesAreKnown && game.length() > 0);
        dialog.part("picture").onPress(() -> {
            dialog.close();
            PictureDialog.open(screen, game, marks);
        });
    }
}
