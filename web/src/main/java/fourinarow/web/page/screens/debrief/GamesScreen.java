package fourinarow.web.page.screens.debrief;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.TournamentGames;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import java.util.List;

/** Every game of a tournament, each a link to its review. */
final class GamesScreen extends Screen {
    private static final int AT_A_TIME = 200;
    private static final String SHOWN = "shown";

    private final List<TournamentGames.Played> games;
    private int listed;

    GamesScreen(Page page, String id, TournamentGames played) {
        super(page, "played-games");
        games = played.games();
        part("title").text(played.title());
        part("count").text(say("debrief.games").with("games", games.size()));
        part("standings").set("href", Route.TOURNAMENT.address(id).link());
        // Their number is in the address, so that Back finds the list as long as it was.
        part("more").onPress(() -> {
            page.router().note(page.address().with(SHOWN, listed + AT_A_TIME));
            update();
        });
    }

    @Override
    protected void draw() {
        int wanted = Math.min(
                games.size(), Math.max(AT_A_TIME, page.address().number(SHOWN).orElse(0)));
        for (; listed < wanted; listed++) {
            list(games.get(listed));
        }
        part("more").show(listed < games.size());
    }

    private void list(TournamentGames.Played game) {
        View row = part("list").add(View.create("played-game"));
        // One that was resigned before its first disc has nothing to review.
        if (game.start().playedIn(game.game()) > 0) {
            row.find("a").set("href", Links.review(game.game(), game.start()).link());
        }
        row.part("red").text(game.red());
        row.part("yellow").text(game.yellow());
        Message result = game.outcome()
                .winner()
                .map(side -> say("debrief.won")
                        .with("how", game.how())
                        .with("name", side == Side.RED ? game.red() : game.yellow()))
                .orElse(say("history.outcome").with("outcome", game.outcome()));
        row.part("result").text(HistoryWords.game(result, game.game().length()));
    }
}
