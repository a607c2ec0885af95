package fourinarow.app.match;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import fourinarow.app.match.CrossTable.Row;
import fourinarow.app.terminal.Csv;
import fourinarow.engine.game.Side;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How everyone in a league fared, for people, spreadsheets and programs. */
final class LeagueReport {
    private final List<Competitor> withdrawn;
    private final List<Played> games;
    private final CrossTable table;

    /** The games of a bot that was withdrawn count for nobody, since not everyone has had them. */
    LeagueReport(List<Competitor> competitors, List<Played> played) {
        withdrawn = competitors.stream()
                .filter(competitor -> competitor.withdrawal().isPresent())
                .toList();
        games = played.stream().filter(game -> game.fixture().stands()).toList();
        table = CrossTable.of(competitors, games);
    }

    void print(PrintWriter out) {
        if (games.isEmpty()) {
            out.println("There are no games to report.");
        } else {
            printTable(out);
        }
        withdrawn.forEach(competitor -> out.println(competitor.name() + " was left out."));
    }

    private void printTable(PrintWriter out) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(line(
                IntStream.rangeClosed(1, table.rows().size()).boxed(),
                "",
                "",
                "Points",
                "Games",
                "Rating",
                "Range (95%)"));
        for (Row row : table.rows()) {
            Estimate estimate = row.estimate();
            String range = row.competitor()
                    .rung()
                    .map(rung -> "rung " + rung.number())
                    .orElse(estimate.low() + " to " + estimate.high());
            lines.add(line(
                    results(row, "-"),
                    lines.size(),
                    row.competitor().name(),
                    points(row),
                    row.games().size(),
                    estimate.rating(),
                    range));
        }
        printAligned(lines, out);
        out.println();
        out.println("Under each number are the points won against that row. A draw is half a point.");
        out.println(
                table.isOnLadder()
                        ? "Ratings are on the ladder's scale."
                        : "Ratings are above or below the average. For the ladder's scale, add a rung with --against.");
        if (Played.repeats(games) > 0) {
            out.println(Played.repeats(games) + " of the games repeat another, and count once in the ranges.");
        }
        table.rows()
                .forEach(row -> row.forfeits()
                        .forEach((cause, count) -> out.println(row.competitor().name() + " forfeited, as " + cause
                                + ": " + count + " of " + row.games().size() + " games.")));
    }

    /** A bot that was left out has a row too, with only its name and the cause. */
    void printCsv(PrintWriter out) {
        List<String> heading = line(
                table.rows().stream().map(row -> row.competitor().name()),
                "place",
                "name",
                "points",
                "games",
                "wins",
                "draws",
                "losses",
                "forfeits",
                "rating",
                "low",
                "high",
                "error");
        out.println(Csv.line(heading));
        for (Row row : table.rows()) {
            Estimate estimate = row.estimate();
            out.println(Csv.line(line(
                    results(row, ""),
                    table.place(row),
                    row.competitor().name(),
                    points(row),
                    row.games().size(),
                    row.count(1),
                    row.count(0.5),
                    row.count(0),
                    row.forfeited(),
                    estimate.rating(),
                    estimate.low(),
                    estimate.high(),
                    "")));
        }
        for (Competitor competitor : withdrawn) {
            List<String> cells =
                    new ArrayList<>(heading.stream().map(name -> "").toList());
            cells.set(heading.indexOf("name"), competitor.name());
            cells.set(heading.indexOf("error"), competitor.withdrawal().orElseThrow());
            out.println(Csv.line(cells));
        }
    }

    JsonObject json() {
        JsonArray standings = new JsonArray();
        for (Row row : table.rows()) {
            JsonObject against = new JsonObject();
            table.rows().stream()
                    .filter(other -> !other.competitor().equals(row.competitor()))
                    .forEach(other -> against.add(other.competitor().name(), totals(row.against(other))));
            standings.add(new JsonObject()
                    .add("place", table.place(row))
                    .add("name", row.competitor().name())
                    .merge(totals(row))
                    .add("rating", row.estimate().json())
                    .add("against", against));
        }
        JsonArray leftOut = new JsonArray();
        withdrawn.forEach(competitor -> leftOut.add(new JsonObject()
                .add("name", competitor.name())
                .add("cause", competitor.withdrawal().orElseThrow())));
        JsonArray all = new JsonArray();
        for (Played game : games) {
            Competitor red = game.fixture().playing(Side.RED);
            all.add(new JsonObject()
                    .add("moves", game.ending().game().toString())
                    .add("start", game.fixture().start().given().toString())
                    .add("red", red.name())
                    .add("yellow", game.fixture().playing(Side.YELLOW).name())
                    .add("score", game.scoreOf(red))
                    .add("forfeit", game.ending().forfeit().orElse(null)));
        }
        return new JsonObject()
                .add("standings", standings)
                .add("scale", table.isOnLadder() ? "ladder" : "average")
                .add("repeats", Played.repeats(games))
                .add("leftOut", leftOut)
                .add("games", all);
    }

    private Stream<String> results(Row row, String againstItself) {
        return table.rows().stream()
                .map(other -> other.competitor().equals(row.competitor()) ? againstItself : points(row.against(other)));
    }

    private static JsonObject totals(Row row) {
        return new JsonObject()
                .add("points", row.points())
                .add("wins", row.count(1))
                .add("draws", row.count(0.5))
                .add("losses", row.count(0))
                .add("forfeits", row.forfeited());
    }

    private static String points(Row row) {
        return Json.value(row.points()).toString();
    }

    private static List<String> line(Stream<?> last, Object... first) {
        return Stream.concat(Stream.of(first), last).map(String::valueOf).toList();
    }

    /** The names to the left, and the rest to the right. */
    private static void printAligned(List<List<String>> lines, PrintWriter out) {
        for (List<String> line : lines) {
            List<String> cells = new ArrayList<>();
            for (String cell : line) {
                int column = cells.size();
                int width = lines.stream()
                        .mapToInt(other -> other.get(column).length())
                        .max()
                        .orElseThrow();
                String padding = " ".repeat(width - cell.length());
                cells.add(column == 1 ? cell + padding : padding + cell);
            }
            out.println(String.join("  ", cells));
        }
    }
}
