package fourinarow.web.page.screens.history;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.List;

/** Asks which scoreboard is to start again from zero. */
final class ResetDialog {
    private ResetDialog() {}

    static void open(Screen screen) {
        Results results = screen.page().results();
        List<Result> inUse = results.scoreboards().inUse();
        Dialog dialog = screen.dialog("reset");
        View list = dialog.part("scoreboards");
        for (int i = 0; i < inUse.size(); i++) {
            list.add(View.create("option")).set("value", Integer.toString(i)).text(name(inUse.get(i)));
        }
        dialog.part("confirm").onPress(() -> {
            Result latest = inUse.get(Integer.parseInt(list.value()));
            results.reset(latest.players(), latest.rules(), Browser.now());
            dialog.close();
            screen.announce(say("scoreboard.was-reset").with("name", name(latest)));
        });
    }

    private static Message name(Result latest) {
        return HistoryWords.scoreboard(latest.players(), latest.rules());
    }
}
