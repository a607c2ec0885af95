package fourinarow.app.match;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A league's result: a row for each competitor that has played, the most points first. */
record CrossTable(List<Row> rows) {
    record Row(Competitor competitor, List<Played> games, Estimate estimate) {
        double points() {
            return games.stream().mapToDouble(game -> game.scoreOf(competitor)).sum();
        }

        long count(double score) {
            return games.stream()
                    .filter(game -> game.scoreOf(competitor) == score)
                    .count();
        }

        /** The row of its games against one other. */
        Row against(Row other) {
            return new Row(competitor, involving(other.competitor, games), estimate);
        }

        /** How many games it forfeited for each cause. */
        Map<String, Long> forfeits() {
            return games.stream()
                    .filter(game -> game.scoreOf(competitor) == 0)
                    .flatMap(game -> game.ending().forfeit().stream())
                    .collect(Collectors.groupingBy(cause -> cause, TreeMap::new, Collectors.counting()));
        }

        long forfeited() {
            return forfeits().values().stream().mapToLong(Long::longValue).sum();
        }
    }

    static CrossTable of(List<Competitor> competitors, List<Played> games) {
        List<Competitor> playing = competitors.stream()
                .filter(competitor -> !involving(competitor, games).isEmpty())
                .toList();
        double[][] points = playing.stream()
                .map(one -> playing.stream()
                        .mapToDouble(other ->
                                one.equals(other) ? 0 : weightedPoints(one, involving(other, involving(one, games))))
                        .toArray())
                .toArray(double[][]::new);
        List<Estimate> ratings =
                LeagueRatings.fit(playing.stream().map(Competitor::rung).toList(), points);
        return new CrossTable(IntStream.range(0, playing.size())
                .mapToObj(i -> new Row(playing.get(i), involving(playing.get(i), games), ratings.get(i)))
                .sorted(Comparator.comparingDouble(Row::points).reversed())
                .toList());
    }

    /** From 1. Equal points share a place. */
    long place(Row row) {
        return 1 + rows.stream().filter(other -> other.points() > row.points()).count();
    }

    boolean isOnLadder() {
        return rows.stream().anyMatch(row -> row.competitor.rung().isPresent());
    }

    private static List<Played> involving(Competitor competitor, List<Played> games) {
        return games.stream().filter(game -> game.involves(competitor)).toList();
    }

    private static double weightedPoints(Competitor competitor, List<Played> games) {
        return Played.weight(games)
                * games.stream().mapToDouble(game -> game.scoreOf(competitor)).sum();
    }
}
