package fourinarow.app.match;

import fourinarow.engine.opponent.Rung;
import fourinarow.play.game.Start;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who plays whom, and from where.
 *
 * @param competitors a lone bot climbs the ladder, two play a match, and more a league
 * @param games for each pair
 * @param starts each is played in both colours before the next
 */
record Schedule(List<Competitor> competitors, int games, List<Start> starts) {
    /** On the way to its place on the ladder, a bot plays this many games before its opponent is chosen again. */
    private static final int GAMES_A_ROUND = 10;

    boolean isLeague() {
        return competitors.size() > 2;
    }

    long size() {
        return (long) games * Math.max(1, competitors.size() * (competitors.size() - 1) / 2);
    }

    void playIn(Hall hall) {
        if (isLeague()) {
            hall.play(league(), false);
        } else if (competitors.size() == 2) {
            hall.play(match(competitors.get(1), 0, games), true);
        } else {
            for (int first = 0; first < games; first += GAMES_A_ROUND) {
                hall.play(
                        match(Competitor.of(nextRung(hall.games())), first, Math.min(games, first + GAMES_A_ROUND)),
                        true);
            }
        }
    }

    private Stream<Fixture> match(Competitor opponent, int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(number -> new Fixture(number, competitors.get(0), opponent, start(number / 2)));
    }

    /** All pairs play one start before any plays the next, so that a league that is stopped early is still fair. */
    private Stream<Fixture> league() {
        List<List<Competitor>> pairs = new ArrayList<>();
        for (int first = 0; first < competitors.size(); first++) {
            for (Competitor second : competitors.subList(first + 1, competitors.size())) {
                pairs.add(List.of(competitors.get(first), second));
            }
        }
        return IntStream.iterate(0, number -> number < size(), number -> number + 1)
                .mapToObj(number -> {
                    List<Competitor> pair = pairs.get(number / 2 % pairs.size());
                    return new Fixture(number, pair.get(0), pair.get(1), start(number / 2 / pairs.size()));
                });
    }

    private Start start(int round) {
        return starts.get(round % starts.size());
    }

    /** The one nearest to the bot so far, but after nothing but wins or losses at most three rungs on. */
    private static Rung nextRung(List<Played> played) {
        if (played.isEmpty()) {
            return Rung.PANDA;
        }
        int last = played.get(played.size() - 1).rung().orElseThrow().ordinal();
        int nearest = Estimate.of(played).nearestRung().ordinal();
        return Rung.values()[Math.max(last - 3, Math.min(last + 3, nearest))];
    }
}
