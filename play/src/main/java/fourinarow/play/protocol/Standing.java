package fourinarow.play.protocol;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;

/**
 * A player's row in a tournament.
 *
 * @param player their number, from 1 in the order of joining
 * @param rank from 1; equal players share one, and a removed player has 0
 * @param out whether they sit out, by choice or because they missed a game
 */
public record Standing(
        int player, int rank, String name, int wins, int draws, int losses, boolean playing, boolean out) {
    public static int points(int wins, int draws) {
        return 2 * wins + draws;
    }

    public int points() {
        return points(wins, draws);
    }

    public boolean isRemoved() {
        return rank == 0;
    }

    JsonObject json() {
        return Json.object()
                .add("player", player)
                .add("rank", rank)
                .add("name", name)
                .add("wins", wins)
                .add("draws", draws)
                .add("losses", losses)
                .add("playing", playing)
                .add("out", out);
    }

    static Standing read(Fields fields) {
        return new Standing(
                fields.count("player"),
                fields.count("rank"),
                fields.text("name"),
                fields.count("wins"),
                fields.count("draws"),
                fields.count("losses"),
                fields.isSet("playing"),
                fields.isSet("out"));
    }
}
