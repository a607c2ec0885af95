package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Replay;
import fourinarow.play.board.Emoji;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Screen;

/** A game as a link, as moves or as emoji. What was copied is also shown, for a browser that has no clipboard. */
public final class ShareDialog {
    private ShareDialog() {}

    /** The moves of a pasted board are not on offer: their order is invented. */
    public static void open(Screen screen, Replay game, boolean movesAreKnown, Address address) {
        Dialog dialog = screen.dialog("share");
        String link = Browser.address(address.link());
        dialog.part("text").text(link);
        offer(dialog, "link", link);
        offer(dialog, "moves", game.toString());
        offer(dialog, "emoji", Emoji.of(game));
        dialog.part("moves").enable(movesAreKnown && game.length() > 0);
    }

    private static void offer(Dialog dialog, String button, String text) {
        View shown = dialog.part("text");
        View message = dialog.part("message");
        dialog.part(button).onPress(() -> {
            shown.text(text);
            message.text("");
            Browser.copy(text, () -> message.text(say("share.copied")), () -> {
                shown.select();
                message.text(say("share.not-copied"));
            });
        });
    }
}
