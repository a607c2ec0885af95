package fourinarow.app.online.store;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.app.online.rules.Entrant;
import fourinarow.app.online.rules.Tournament;
import fourinarow.play.Fields;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;

/**
 * A tournament as the database holds it. These names and spellings are released, and stay. A field that is added needs
 * a default, for the rows that lack it.
 */
final class TournamentJson {
    private TournamentJson() {}

    static JsonObject write(Tournament tournament) {
        TournamentTerms terms = tournament.terms();
        return terms.addExtrasTo(Json.object())
                .add("minutes", terms.minutes())
                .add("pace", terms.pace().name())
                .add("stage", tournament.stage().name())
                .add("ends", tournament.ends())
                .add("open", tournament.open())
                .add("games", tournament.games())
                .add("entrants", Fields.array(tournament.entrants(), TournamentJson::write));
    }

    static Tournament read(Fields fields) {
        return new Tournament(
                TournamentTerms.in(fields, Pace.valueOf(fields.text("pace"))),
                Stage.valueOf(fields.text("stage")),
                fields.time("ends"),
                fields.flag("open"),
                fields.number("games"),
                fields.list("entrants", TournamentJson::entrant));
    }

    private static JsonObject write(Entrant entrant) {
        return Json.object()
                .add("number", entrant.number())
                .add("key", entrant.key())
                .add("name", entrant.name())
                .add("status", entrant.status().name())
                .add("form", write(entrant.form()))
                .add("room", entrant.room())
                .add("freeSince", entrant.freeSince());
    }

    private static Entrant entrant(Fields fields) {
        return new Entrant(
                fields.number("number"),
                fields.text("key"),
                fields.text("name"),
                Entrant.Status.valueOf(fields.text("status")),
                form(fields.object("form")),
                fields.text("room"),
                fields.time("freeSince"));
    }

    private static JsonObject write(Entrant.Form form) {
        return Json.object()
                .add("wins", form.wins())
                .add("draws", form.draws())
                .add("losses", form.losses())
                .add("redLead", form.redLead())
                .add("lastOpponent", form.lastOpponent());
    }

    private static Entrant.Form form(Fields fields) {
        return new Entrant.Form(
                fields.number("wins"),
                fields.number("draws"),
                fields.number("losses"),
                fields.number("redLead"),
                fields.number("lastOpponent"));
    }
}
