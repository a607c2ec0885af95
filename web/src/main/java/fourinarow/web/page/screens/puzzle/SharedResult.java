package fourinarow.web.page.screens.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Notices;
import fourinarow.web.page.dom.Words;

/** Copies a result for the player to pass on. A browser that has no clipboard shows it instead. */
final class SharedResult {
    private SharedResult() {}

    static void copy(Message result) {
        Browser.copy(
                Words.of(result),
                () -> Notices.flash(say("share.copied")),
                () -> Notices.offer(result, say("setup.done"), () -> {}));
    }
}
