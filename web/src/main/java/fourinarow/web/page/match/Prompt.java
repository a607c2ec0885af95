package fourinarow.web.page.match;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.game.Game;
import fourinarow.play.answers.CoachWords;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchState;
import fourinarow.play.match.MatchWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import java.util.Optional;

/** The words above the board: whose turn it is, and then a hint, a warning or how to play. */
final class Prompt {
    private final Page page;
    private final View root;
    private String hint = "";

    Prompt(Page page, View root) {
        this.page = page;
        this.root = root;
    }

    void draw(MatchState table) {
        Match match = table.match();
        String dangers = MatchWords.dangers(match);
        boolean firstTurn = match.awaitsPlayer() && !match.canUndo();
        String advice = dangers.isEmpty() && firstTurn ? MatchWords.howToDrop(Browser.isTouch()) : dangers;
        root.part("headline").text(MatchWords.headline(match));
        root.part("advice")
                .show(table.hint().isEmpty())
                .flag("data-warning", !dangers.isEmpty())
                .flag("data-thinking", match.computersMove().isPresent() || table.hintAsked())
                .text(table.hintAsked() ? "" : advice);
        drawHint(table.hint(), match.game());
    }

    private void drawHint(Optional<Hint> shown, Game game) {
        String sentence =
                shown.map(known -> CoachWords.hint(known, game.position())).orElse("");
        if (!sentence.isEmpty() && !sentence.equals(hint)) {
            page.announce(sentence);
        }
        hint = sentence;
        root.flag("data-hint", shown.isPresent());
        root.part("hint-text").text(sentence);
        // Where no reason was proved, the line of best play stands in for one.
        root.part("best-line")
                .show(shown.filter(known ->
                                known.reason().isEmpty() && known.score().isPresent())
                        .isPresent())
                .set("href", Route.ANALYSIS.link(game) + "&why");
    }
}
