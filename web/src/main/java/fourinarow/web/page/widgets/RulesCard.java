package fourinarow.web.page.widgets;

import fourinarow.engine.rules.Rules;
import fourinarow.play.game.KnownRules;
import fourinarow.play.game.RulesWords;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;

/** Says what is different about a game, the first time that the player meets it. */
public final class RulesCard {
    private RulesCard() {}

    /** It waits for the screen's first frame, which would take the focus from it. */
    public static void showOnce(Screen screen, Rules rules) {
        KnownRules known = new KnownRules(screen.page().store());
        if (known.areNew(rules)) {
            screen.after(0, () -> {
                Dialog dialog = screen.dialog("rules-card");
                dialog.onClose(() -> known.noteExplained(rules));
                dialog.part("title").text(RulesWords.name(rules));
                for (Message paragraph : RulesWords.explanation(rules, Browser.isTouch())) {
                    dialog.part("text").add(View.create("paragraph")).text(paragraph);
                }
            });
        }
    }
}
