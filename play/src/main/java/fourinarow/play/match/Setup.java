package fourinarow.play.match;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import fourinarow.play.game.Mode;
import fourinarow.play.game.SavedRung;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;

/** The choices on the set-up panel. The opponent is remembered while another mode is chosen. */
public record Setup(Mode mode, Rung opponent, boolean goFirst, boolean fairStart) {

    public static final Format<Setup> FORMAT = new Format<>(
            "setup",
            Setup::json,
            (id, fields) -> new Setup(
                    fields.choice("mode", Mode.values()),
                    SavedRung.in(fields, "level"),
                    fields.flag("goFirst"),
                    fields.isSet("fairStart")));

    private static final String ID = "last";

    /** Until a choice has been saved, the opponent is the one last played, and at a first visit Easy. */
    public static Setup in(Store store, Results results) {
        return store.read(FORMAT, ID).orElseGet(() -> new Setup(Mode.COMPUTER, lastPlayed(results), true, false));
    }

    public Setup against(Rung rung) {
        return new Setup(Mode.COMPUTER, rung, goFirst, fairStart);
    }

    public void save(Store store) {
        store.write(FORMAT, ID, this);
    }

    /** The player's colour, in a game from this start. */
    public Side side(Start start) {
        Side first = start.given().board().toMove();
        return goFirst ? first : first.other();
    }

    private static Rung lastPlayed(Results results) {
        Rung last = Rung.of(Level.EASY);
        for (Result result : results.all()) {
            last = result.players().computer().orElse(last);
        }
        return last;
    }

    private JsonObject json() {
        JsonObject json = SavedRung.addTo(new JsonObject().add("mode", Slugs.of(mode)), "level", opponent)
                .add("goFirst", goFirst);
        return fairStart ? json.add("fairStart", true) : json;
    }
}
