package fourinarow.app.match;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.play.Slugs;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.KeyMoment;
import java.io.PrintWriter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the first bot fared, for people and for programs. */
record MatchReport(List<Played> games) {
    private static final String ANALYSIS = "http://127.0.0.1:4242/?";
    private static final int WORST = 5;

    private enum Phase {
        OPENING,
        MIDDLE,
        END;

        static Phase of(JudgedMove move) {
            // In the classic game, up to moves 12 and 28.
            int cells = move.game().rules().cells();
            return move.number() <= 2 * cells / 7 ? OPENING : move.number() <= 2 * cells / 3 ? MIDDLE : END;
        }
    }

    void print(PrintWriter out) {
        out.println("           Wins  Draws Losses");
        for (Side side : Side.values()) {
            out.println(scores(
                    "As " + Slugs.of(side),
                    games.stream().filter(game -> game.side() == side).toList()));
        }
        out.println(scores("In all", games) + System.lineSeparator());
        games.stream()
                .filter(game -> game.ending().forfeit().isPresent())
                .collect(Collectors.groupingBy(
                        game -> (game.forfeited() ? "The bot" : "Its opponent") + " forfeited, as "
                                + game.ending().forfeit().get(),
                        TreeMap::new,
                        Collectors.counting()))
                .forEach((cause, count) -> out.println(cause + ": " + count + " of " + games.size() + " games."));
        out.println(rating());
        if (isOnLadder() && !isClassic()) {
            out.println("The rungs count with their ratings in the classic game.");
        }
        if (Played.repeats(games) > 0) {
            out.println(Played.repeats(games) + " of the " + games.size()
                    + " games repeat another, and count once in the range."
                    + (games.get(0).fixture().start().isEmpty() ? " --openings varies the games." : ""));
        }
        out.println();

        out.println("Real choices that kept the result" + (isClassic() ? "" : ", among those that could be solved"));
        for (Phase phase : Phase.values()) {
            out.printf(
                    "  %-10s %d of %d%s%n",
                    Slugs.of(phase),
                    kept(phase),
                    choices(phase).size(),
                    choices(phase).isEmpty()
                            ? ""
                            : " ("
                                    + Math.round(
                                            100.0 * kept(phase) / choices(phase).size()) + "%)");
        }
        out.println("Errors");
        for (ErrorKind kind : ErrorKind.values()) {
            out.printf("  %-10s %d%n", Slugs.of(kind), errors(kind));
        }
        if (!worst().isEmpty()) {
            out.println("Worst positions (the links open while ./four runs)");
        }
        worst().forEach(move -> out.printf(
                "  %s  played %s, not %s (%s)%n",
                link(move),
                move.move(),
                move.better().get(0),
                Slugs.of(move.kind().orElseThrow())));
    }

    JsonObject json() {
        JsonObject phases = new JsonObject();
        Stream.of(Phase.values())
                .forEach(phase -> phases.add(
                        Slugs.of(phase),
                        new JsonObject()
                                .add("kept", kept(phase))
                                .add("choices", choices(phase).size())));
        JsonObject errors = new JsonObject();
        Stream.of(ErrorKind.values()).forEach(kind -> errors.add(Slugs.of(kind), errors(kind)));
        JsonArray all = new JsonArray();
        games.forEach(game -> all.add(new JsonObject()
                .add("moves", game.ending().game().toString())
                .add("side", Slugs.of(game.side()))
                .add("against", game.rung().map(Slugs::of).orElse("bot"))
                .add("score", game.score())
                .add("forfeit", game.ending().forfeit().orElse(null))));
        return new JsonObject()
                .add("wins", count(games, 1))
                .add("draws", count(games, 0.5))
                .add("losses", count(games, 0))
                .add("forfeits", games.stream().filter(Played::forfeited).count())
                .add(
                        isOnLadder() ? "rating" : "ratingDifference",
                        Estimate.of(games).json())
                .add("repeats", Played.repeats(games))
                .add("phases", phases)
                .add("errors", errors)
                .add(
                        "worst",
                        Json.array(worst().stream().map(move -> link(move)).toArray(String[]::new)))
                .add("games", all);
    }

    private String rating() {
        Estimate estimate = Estimate.of(games);
        String range = estimate.high() == Estimate.MOST
                ? "at least " + estimate.low()
                : estimate.low() == Estimate.LEAST
                        ? "at most " + estimate.high()
                        : estimate.rating() + ", between " + estimate.low() + " and " + estimate.high();
        boolean bounded = estimate.high() < Estimate.MOST && estimate.low() > Estimate.LEAST;
        Rung near = estimate.nearestRung();
        return isOnLadder()
                ? "Rating: " + range + " (95%)."
                        + (bounded
                                ? " The nearest rung is " + near.number() + ", " + Slugs.of(near) + ", at "
                                        + near.rating() + "."
                                : "")
                : "Rating above the second bot: " + range + " (95%).";
    }

    private boolean isClassic() {
        return games.get(0).fixture().start().rules().isClassic();
    }

    private String link(JudgedMove move) {
        return ANALYSIS + (isClassic() ? "pos=" : "game=") + move.before();
    }

    private boolean isOnLadder() {
        return games.get(0).rung().isPresent();
    }

    private Stream<JudgedMove> moves() {
        return games.stream().flatMap(game -> game.moves().stream());
    }

    private List<JudgedMove> choices(Phase phase) {
        return moves().filter(move -> Phase.of(move) == phase
                        && move.judgement().filter(Judgement::realChoice).isPresent())
                .toList();
    }

    private long kept(Phase phase) {
        return choices(phase).stream().filter(move -> !move.changedResult()).count();
    }

    private long errors(ErrorKind kind) {
        return moves().filter(move -> move.kind().equals(Optional.of(kind))).count();
    }

    /** Those that would have been easiest to get right, each position once. */
    private List<JudgedMove> worst() {
        Set<Board> seen = new HashSet<>();
        return moves().filter(move -> move.isError()
                        && move.kind().isPresent()
                        && !move.better().isEmpty())
                .sorted(KeyMoment.EASIEST_FIRST)
                .filter(move -> seen.add(move.before().board()))
                .limit(WORST)
                .toList();
    }

    private static String scores(String name, List<Played> some) {
        return String.format(Locale.ROOT, "%-10s %4d %6d %6d", name, count(some, 1), count(some, 0.5), count(some, 0));
    }

    private static long count(List<Played> some, double score) {
        return some.stream().filter(game -> game.score() == score).count();
    }
}
