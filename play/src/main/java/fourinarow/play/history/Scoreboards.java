package fourinarow.play.history;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Rules;
import fourinarow.play.Slugs;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Players;
import fourinarow.play.save.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every scoreboard, counted in one pass over the results. */
public final class Scoreboards {
    /** The time up to which a scoreboard ignores games. */
    public static final Format<Long> RESET =
            new Format<>("reset", at -> new JsonObject().add("at", at.longValue()), (id, fields) -> fields.time("at"));

    /** The games of all pairs together, by colour. */
    private static final String ALL_PAIRS = Slugs.of(Mode.TWO_PLAYERS);

    private final List<Result> results;
    private final Map<String, Long> resets;
    private final Map<String, Statistics> counts = new HashMap<>();
    private final Map<String, Result> latest = new HashMap<>();

    /** The results come oldest first, and the resets by scoreboard. */
    public Scoreboards(List<Result> results, Map<String, Long> resets) {
        this.results = results;
        this.resets = resets;
        for (Result result : results) {
            if (!counts(result)) {
                continue;
            }
            String own = name(result.players().scoreboard(), result.rules());
            latest.put(own, result);
            if (result.players() instanceof Pair pair) {
                add(own, result, pair.first());
                add(name(ALL_PAIRS, result.rules()), result, Side.RED);
            } else {
                add(own, result, result.player().orElseThrow());
            }
        }
    }

    /** For two at one screen, the wins are those of the one who is Red now. */
    public Statistics of(Players players, Rules rules) {
        Statistics statistics = named(name(players.scoreboard(), rules));
        return players instanceof Pair pair && pair.first() == Side.YELLOW ? statistics.reversed() : statistics;
    }

    public Statistics against(Rung rung, Rules rules) {
        return named(name(Players.Computer.scoreboard(rung), rules));
    }

    /** For a mode with people on both sides. With two at one screen, the wins are Red's. */
    public Statistics in(Mode mode, Rules rules) {
        return named(name(Slugs.of(mode), rules));
    }

    /** The latest game of each scoreboard that has any, the newest first. */
    public List<Result> inUse() {
        List<Result> games = new ArrayList<>(latest.values());
        games.sort((a, b) -> Long.compare(b.at(), a.at()));
        return games;
    }

    /** Whether no reset has cut it off. */
    public boolean counts(Result result) {
        return !result.cleared()
                && isAfterReset(result, result.players().scoreboard())
                && (result.player().isPresent() || isAfterReset(result, ALL_PAIRS));
    }

    @SuppressWarnings("ReferenceEquality") // The list is the same one until a result changes.
    boolean areOf(List<Result> all, Map<String, Long> cutOffs) {
        return results == all && resets.equals(cutOffs);
    }

    private boolean isAfterReset(Result result, String scoreboard) {
        Long reset = resets.get(name(scoreboard, result.rules()));
        return reset == null || result.at() > reset;
    }

    /** Each game has scoreboards of its own. */
    static String name(String scoreboard, Rules rules) {
        return rules.isClassic() ? scoreboard : rules + "." + scoreboard;
    }

    private Statistics named(String scoreboard) {
        return counts.getOrDefault(scoreboard, Statistics.NONE);
    }

    private void add(String scoreboard, Result result, Side side) {
        counts.put(scoreboard, named(scoreboard).after(result, side));
    }
}
