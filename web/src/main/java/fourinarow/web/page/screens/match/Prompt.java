package fourinarow.web.page.screens.match;

import fourinarow.engine.advice.Hint;
import fourinarow.play.board.BoardWords;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchState;
import fourinarow.play.match.MatchWords;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Pager;
import java.util.Optional;

/** The words above the board: whose turn it is, and then a hint, a warning or how to play. */
final class Prompt {
    private Prompt() {}

    static void draw(Screen screen, MatchState state, Pager pager) {
        View root = screen.part("prompt");
        Match match = state.match();
        Message dangers = MatchWords.dangers(match);

        Message advice = dangers.or(MatchWords.opening(match))
                .or(
                        match.awaitsPlayer()
                                ? BoardWords.howToMove(match.game(), !match.canUndo(), Browser.isTouch())
                                : Message.NONE);
        root.part("headline").text(MatchWords.headline(match));
        root.part("advice")
                .show(state.hint().isEmpty())
                .flag("data-warning", !dangers.isNone())
                .flag("data-thinking", match.computersMove().isPresent() || state.isWaitingForHint())
                .text(state.isWaitingForHint() ? Message.NONE : advice);

        Optional<Hint> hint = state.hint();
        screen.narrate(pager.spoken());
        root.flag("data-hint", hint.isPresent());
        root.part("hint-text").text(pager.step().text());
        // Where no reason was proved, the line of best play stands in for one.
        root.part("best-line")
                .show(!pager.hasNext()
                        && hint.filter(known -> known.reason().isEmpty()
                                        && known.score().isPresent())
                                .isPresent())
                .set("href", Links.analysis(match.game()).with("why", "").link());
    }
}
