package fourinarow.tools.load;

import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Standing;
import fourinarow.tools.load.TournamentBot.Seen;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * Holds the server's account of a tournament against the players' own.
 *
 * @param seen each game twice, once from each of its players
 */
record Recount(List<Seen> seen) {
    private static final CSVFormat CSV =
            CSVFormat.DEFAULT.builder().setHeader().setIgnoreHeaderCase(true).get();

    int games() {
        return seen.size() / 2;
    }

    long differencesFrom(List<Standing> standings) {
        return standings.stream()
                .filter(row ->
                        !scoreTwice(row.name()).equals(List.of(2 * row.wins(), 2 * row.draws(), 2 * row.losses())))
                .count();
    }

    /** The games that are not in the file exactly as often as they were played. */
    long differencesFromExport(String csv) throws IOException {
        Map<List<String>, Integer> balance = new HashMap<>();
        seen.forEach(game -> balance.merge(List.of(game.red(), game.yellow(), game.moves()), 1, Integer::sum));
        try (CSVParser rows = CSVParser.parse(csv.replace("\uFEFF", ""), CSV)) {
            rows.forEach(row -> balance.merge(
                    List.of(row.get("red"), row.get("yellow"), row.get("moves").replace(" ", "")), -2, Integer::sum));
        }
        return balance.values().stream().filter(left -> left != 0).count();
    }

    private List<Integer> scoreTwice(String player) {
        int wins = 0;
        int draws = 0;
        int losses = 0;
        for (Seen game : seen) {
            if (game.red().equals(player) || game.yellow().equals(player)) {
                Optional<Side> winner = game.outcome().winner();
                if (winner.isEmpty()) {
                    draws++;
                } else if ((winner.get() == Side.RED) == game.red().equals(player)) {
                    wins++;
                } else {
                    losses++;
                }
            }
        }
        return List.of(wins, draws, losses);
    }
}
