package fourinarow.play.game;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.rules.Rules;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;

/** Which game the player has chosen to play next, and which ones they have had explained. */
public record KnownRules(Store store) {
    public static final Format<Rules> CHOSEN = new Format<>(
            "board",
            rules -> new JsonObject().add("name", rules.toString()),
            (id, fields) -> Rules.of(fields.text("name")));

    public static final Format<Boolean> EXPLAINED = Format.fact("explained");

    private static final String ID = "last";

    public Rules chosen() {
        return store.read(CHOSEN, ID).orElse(Rules.CLASSIC);
    }

    public void choose(Rules rules) {
        store.write(CHOSEN, ID, rules);
    }

    public boolean areNew(Rules rules) {
        return !rules.isClassic() && store.read(EXPLAINED, rules.toString()).isEmpty();
    }

    public void noteExplained(Rules rules) {
        store.write(EXPLAINED, rules.toString(), true);
    }
}
