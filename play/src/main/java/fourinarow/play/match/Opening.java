package fourinarow.play.match;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;

/**
 * How a game with a fair start began. Each opening is played twice, once in each colour.
 *
 * @param discs how many were given
 * @param repeated whether this is its second game
 */
public record Opening(int discs, boolean repeated) {
    public static final Opening NONE = new Opening(0, false);

    /** Whether the other colours are still to be played. */
    public boolean awaitsReturn() {
        return discs > 0 && !repeated;
    }

    JsonObject addTo(JsonObject json) {
        return discs == 0 ? json : json.add("given", discs).add("repeated", repeated);
    }

    static Opening in(Fields fields) {
        return fields.has("given") ? new Opening(fields.count("given"), fields.flag("repeated")) : NONE;
    }
}
