package fourinarow.web.page.screens.debrief;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.protocol.TournamentGames;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;
import java.util.Optional;
import java.util.function.Consumer;

/** Stands in until a tournament's games have come. */
final class FetchingScreen extends Screen {
    private static final int NOT_FOUND = 404;

    private final String id;
    private final Consumer<TournamentGames> fetched;
    private Optional<TournamentGames> games = Optional.empty();
    private Message trouble = Message.NONE;

    FetchingScreen(Page page, String id, Consumer<TournamentGames> fetched) {
        super(page, "fetching");
        this.id = id;
        this.fetched = fetched;
        part("retry").onPress(this::fetch);
        fetch();
    }

    @Override
    protected void proceed() {
        games.ifPresent(played -> {
            fetched.accept(played);
            page.router().reopen();
        });
    }

    @Override
    protected void draw() {
        root().set("aria-busy", trouble.isNone());
        part("card").show(!trouble.isNone());
        part("trouble").text(trouble);
        narrate(trouble);
    }

    private void fetch() {
        OnlineServer.get(OnlineServer.ofTournament(id, "games"), (status, answer) -> {
            games = TournamentGames.parse(answer);
            trouble = status == NOT_FOUND ? say("tournament.gone-detail") : say("debrief.not-loaded");
            update();
        });
    }
}
