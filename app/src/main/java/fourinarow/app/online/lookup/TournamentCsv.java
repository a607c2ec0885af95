package fourinarow.app.online.lookup;

import fourinarow.app.online.rules.Tournament;
import fourinarow.app.online.store.RoomStore;
import fourinarow.engine.rules.Replay;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.TournamentGames;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** A tournament's results, for a spreadsheet. */
final class TournamentCsv {
    /** Without it, Excel reads UTF-8 as the system's old code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private TournamentCsv() {}

    static String standings(Tournament tournament) throws IOException {
        return table(
                List.of("rank", "name", "points", "wins", "draws", "losses"),
                tournament.standings().stream()
                        .map(row -> List.of(
                                row.rank(), text(row.name()), row.points(), row.wins(), row.draws(), row.losses())));
    }

    static String games(Tournament tournament, List<RoomStore.Concluded> played) throws IOException {
        return table(
                List.of("ended", "red", "yellow", "result", "how", "moves", "room"),
                played.stream().map(game -> row(tournament, game)));
    }

    private static List<?> row(Tournament tournament, RoomStore.Concluded game) {
        TournamentGames.Played played = tournament.played(game.saved());
        return List.of(
                game.at().truncatedTo(ChronoUnit.SECONDS),
                text(played.red()),
                text(played.yellow()),
                Slugs.of(played.outcome()),
                played.how(),
                moves(played.game()),
                game.saved().id());
    }

    /** With spaces, since a spreadsheet rounds a number of over 15 digits. Another game has its name in front. */
    private static String moves(Replay game) {
        return game.rules().isClassic() ? String.join(" ", game.toString().split("")) : game.toString();
    }

    /** A spreadsheet would take such a name for a formula, a number or a date. */
    private static String text(String name) {
        return Character.isLetter(name.codePointAt(0)) ? name : "'" + name;
    }

    private static String table(List<String> heading, Stream<List<?>> rows) throws IOException {
        StringBuilder text = new StringBuilder(BYTE_ORDER_MARK);
        try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
            printer.printRecord(heading);
            printer.printRecords(rows);
        }
        return text.toString();
    }
}
