package fourinarow.play.protocol;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.rules.Rules;
import fourinarow.play.Fields;

/**
 * What an organiser chooses.
 *
 * @param title empty if it has none
 * @param minutes for which players are paired
 * @param fair whether each game starts from an even opening that the server draws
 */
public record TournamentTerms(String title, int minutes, Pace pace, boolean fair, Rules rules) {
    public static final int LONGEST_TITLE = 40;
    public static final int LONGEST_MINUTES = 120;

    public TournamentTerms(int minutes, Pace pace) {
        this("", minutes, pace, false, Rules.CLASSIC);
    }

    public int millis() {
        return minutes * 60_000;
    }

    public JsonObject addTo(JsonObject json) {
        return addExtrasTo(pace.addTo(json.add("minutes", minutes)));
    }

    /** The title, the fair starts and other rules, if it has them. */
    public JsonObject addExtrasTo(JsonObject json) {
        if (!title.isEmpty()) {
            json.add("title", title);
        }
        return Fields.add(fair ? json.add("fair", true) : json, rules);
    }

    public static TournamentTerms in(Fields fields) {
        return in(fields, Pace.in(fields));
    }

    /** For a record that spells the pace in its own way. */
    public static TournamentTerms in(Fields fields, Pace pace) {
        return new TournamentTerms(
                fields.optionalText("title").orElse(""),
                fields.number("minutes"),
                pace,
                fields.isSet("fair"),
                fields.rules());
    }
}
