package fourinarow.web.page.study;

import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Notation;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;

/** A game as a link, as moves or as emoji. What was copied is also shown, for a browser that has no clipboard. */
public final class ShareDialog {
    private ShareDialog() {}

    public static void open(Screen screen, Game game, Route route) {
        View dialog = Dialog.show(screen.root(), "share");
        String link = Browser.address(route.link(game));
        dialog.part("text").text(link);
        offer(dialog, "link", link);
        offer(dialog, "moves", game.toString());
        offer(dialog, "emoji", Notation.emoji(game.position()));
        dialog.part("moves").enable(game.length() > 0);
    }

    private static void offer(View dialog, String button, String text) {
        View shown = dialog.part("text");
        View message = dialog.part("message");
        dialog.part(button).onPress(() -> {
            shown.text(text);
            message.text("");
            Browser.copy(text, () -> message.text(AnalysisWords.COPIED), () -> {
                shown.select();
                message.text(AnalysisWords.NOT_COPIED);
            });
        });
    }
}
