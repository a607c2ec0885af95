package fourinarow.play.match;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import fourinarow.play.history.GameKind;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;

/** The choices on the set-up panel. The level is remembered while another mode is chosen. */
public record Setup(Mode mode, Level level, boolean goFirst, boolean fairStart) {
    public enum Mode {
        COMPUTER,
        TWO_PLAYERS,
        ONLINE
    }

    public static final Format<Setup> FORMAT = new Format<>(
            "setup",
            Setup::json,
            (id, fields) -> new Setup(
                    fields.choice("mode", Mode.values()),
                    fields.choice("level", Level.values()),
                    fields.flag("goFirst"),
                    fields.isSet("fairStart")));

    private static final String ID = "last";

    public Setup(Mode mode, Level level, boolean goFirst) {
        this(mode, level, goFirst, false);
    }

    public static Setup in(Store store) {
        return store.read(FORMAT, ID).orElse(new Setup(Mode.COMPUTER, Level.MEDIUM, true));
    }

    public void save(Store store) {
        store.write(FORMAT, ID, this);
    }

    public Setup withMode(Mode chosen) {
        return new Setup(chosen, level, goFirst, fairStart);
    }

    public GameKind kind() {
        return switch (mode) {
            case COMPUTER -> GameKind.against(Rung.of(level));
            case TWO_PLAYERS -> GameKind.TWO_PLAYERS;
            case ONLINE -> GameKind.ONLINE;
        };
    }

    private JsonObject json() {
        JsonObject json = new JsonObject()
                .add("mode", Slugs.of(mode))
                .add("level", Slugs.of(level))
                .add("goFirst", goFirst);
        return fairStart ? json.add("fairStart", true) : json;
    }
}
