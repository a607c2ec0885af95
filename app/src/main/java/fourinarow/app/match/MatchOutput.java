package fourinarow.app.match;

import fourinarow.engine.game.Side;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** How a match or a league is reported, and where its games are saved. */
final class MatchOutput {
    @Option(names = "--json", description = "Print the report as one object.")
    private boolean json;

    @Option(names = "--csv", description = "Print a league's cross table for a spreadsheet.")
    private boolean csv;

    @Option(
            names = "--save",
            paramLabel = "F",
            description = "Write the games to this file, one a line, for \"four review --file\".")
    private @Nullable Path save;

    /** Fails now, and not after the last game. What the file holds stays until there are games to put there. */
    void prepare(Schedule schedule, CommandLine command) throws IOException {
        if (csv && (json || !schedule.isLeague())) {
            throw new ParameterException(command, "--csv is for a league of three or more, in place of --json.");
        }
        if (save != null) {
            Files.newOutputStream(save, StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                    .close();
        }
    }

    void write(Schedule schedule, List<Played> played, PrintWriter out) throws IOException {
        if (schedule.isLeague()) {
            print(new LeagueReport(schedule.competitors(), played), out);
        } else if (!played.isEmpty()) {
            print(new MatchReport(played), out);
        }
        if (save != null && !played.isEmpty()) {
            Files.write(
                    save,
                    played.stream()
                            .map(game -> saved(game, schedule.isLeague()))
                            .toList());
        }
    }

    private void print(MatchReport report, PrintWriter out) {
        if (json) {
            out.println(report.json());
        } else {
            report.print(out);
        }
    }

    private void print(LeagueReport report, PrintWriter out) {
        if (json) {
            out.println(report.json());
        } else if (csv) {
            report.printCsv(out);
        } else {
            report.print(out);
        }
    }

    private static String saved(Played game, boolean withNames) {
        Fixture fixture = game.fixture();
        return game.ending().game()
                + (withNames
                        ? " # red: " + fixture.playing(Side.RED).name() + ", yellow: "
                                + fixture.playing(Side.YELLOW).name()
                        : "");
    }
}
