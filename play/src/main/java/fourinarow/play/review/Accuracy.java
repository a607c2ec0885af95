package fourinarow.play.review;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.save.Format;
import java.util.Optional;

/** How many of a player's real choices kept the result. A choice is real if some column would have given it up. */
public record Accuracy(int kept, int choices) {
    /** Stored under the id of the game's result, to save judging it again. */
    public static final Format<Accuracy> FORMAT = new Format<>(
            "accuracy",
            accuracy -> new JsonObject().add("kept", accuracy.kept).add("choices", accuracy.choices),
            (id, fields) -> new Accuracy(fields.number("kept"), fields.number("choices")));

    public Accuracy {
        if (kept < 0 || kept > choices) {
            throw new IllegalArgumentException(kept + " of " + choices);
        }
    }

    /** Empty if there was no real choice, as in a game that was lost from the start. */
    public Optional<Integer> percent() {
        return choices == 0 ? Optional.empty() : Optional.of((100 * kept + choices / 2) / choices);
    }
}
