package fourinarow.play.match;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Level;
import fourinarow.play.Slugs;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Start;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;

/** The choices on the set-up panel. The level is remembered while another mode is chosen. */
public record Setup(Mode mode, Level level, boolean goFirst, boolean fairStart) {

    public static final Format<Setup> FORMAT = new Format<>(
            "setup",
            Setup::json,
            (id, fields) -> new Setup(
                    fields.choice("mode", Mode.values()),
                    fields.choice("level", Level.values()),
                    fields.flag("goFirst"),
                    fields.isSet("fairStart")));

    private static final String ID = "last";

    public static Setup in(Store store) {
        return store.read(FORMAT, ID).orElse(new Setup(Mode.COMPUTER, Level.MEDIUM, true, false));
    }

    public void save(Store store) {
        store.write(FORMAT, ID, this);
    }

    /** The player's colour, in a game from this start. */
    public Side side(Start start) {
        Side first = start.given().position().toMove();
        return goFirst ? first : first.other();
    }

    private JsonObject json() {
        JsonObject json = new JsonObject()
                .add("mode", Slugs.of(mode))
                .add("level", Slugs.of(level))
                .add("goFirst", goFirst);
        return fairStart ? json.add("fairStart", true) : json;
    }
}
