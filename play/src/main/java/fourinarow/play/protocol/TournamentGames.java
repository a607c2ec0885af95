package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Replay;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.game.Start;
import java.util.List;
import java.util.Optional;

/** The games that a tournament's standings count, in the order of their ends. */
public record TournamentGames(String title, List<Played> games) {
    /**
     * Under the names that the players have now.
     *
     * @param how {@code board}, or else the cause of its ending
     */
    public record Played(String red, String yellow, Replay game, Start start, Outcome outcome, String how) {
        private JsonObject json() {
            return start.addTo(Json.object()
                    .add("red", red)
                    .add("yellow", yellow)
                    .add("moves", game.movesText())
                    .add("outcome", Slugs.of(outcome))
                    .add("how", how));
        }

        private static Played read(Fields fields) {
            return new Played(
                    fields.text("red"),
                    fields.text("yellow"),
                    fields.game("moves"),
                    Start.in(fields),
                    fields.choice("outcome", Outcome.values()),
                    fields.text("how"));
        }
    }

    public String text() {
        return Json.object()
                .add("title", title)
                .add("games", Fields.array(games, Played::json))
                .toString();
    }

    public static Optional<TournamentGames> parse(String text) {
        return Fields.read(
                text, fields -> new TournamentGames(fields.text("title"), fields.list("games", Played::read)));
    }
}
