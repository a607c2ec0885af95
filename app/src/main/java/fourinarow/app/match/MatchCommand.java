package fourinarow.app.match;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import fourinarow.app.terminal.Progress;
import fourinarow.app.terminal.RulesOption;
import fourinarow.app.terminal.RungName;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Start;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "match",
        description =
                "Referees an outside program against a level, a rung or another program, or a league of three or more, and reports how they played.")
public final class MatchCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 64;
    private static final TimeLimit KAGGLE = new TimeLimit(2000, 60_000);

    @ArgGroup(exclusive = false, multiplicity = "1..*")
    private List<BotOption> bots = new ArrayList<>();

    @Mixin
    private RulesOption rulesOption = new RulesOption();

    @Option(
            names = "--against",
            paramLabel = "L",
            converter = RungName.class,
            description =
                    "A level, or a rung from 1 to 12. In a league, each is a yardstick. Default: find a lone bot's place on the ladder.")
    private List<Rung> against = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Colours alternate. Default: 100, and in a league 20 for each pair.")
    private @Nullable Integer games;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same dice. Default: random.")
    private long seed = ThreadLocalRandom.current().nextInt();

    @Option(
            names = "--openings",
            description = "Start from varied positions, each played once in each colour. A league always does.")
    private boolean openings;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Games at a time, each with bots of its own. Default: ${DEFAULT-VALUE}.")
    private int threads = 1;

    @Option(
            names = "--move-ms",
            paramLabel = "N",
            description = "The time for an answer; a bot's first gets 10 s more. Default: 2000.")
    private @Nullable Integer moveMillis;

    @Option(
            names = "--extra-ms",
            paramLabel = "N",
            description =
                    "A bank for each game, which pays for slower answers. Default: 60000, as on Kaggle, or 0 if --move-ms is given.")
    private @Nullable Integer extraMillis;

    @Option(names = "--json", description = "Print the report as one object.")
    private boolean json;

    @Option(names = "--csv", description = "Print a league's cross table for a spreadsheet.")
    private boolean csv;

    @Option(
            names = "--save",
            paramLabel = "F",
            description = "Write the games to this file, one a line, for \"four review --file\".")
    private @Nullable Path save;

    @Spec
    private CommandSpec command = CommandSpec.create();

    private volatile boolean reported;

    @Override
    public Integer call() throws IOException {
        Schedule schedule = schedule();
        TimeLimit limit = limit();
        require(threads >= 1 && threads <= MOST_THREADS, "--threads is from 1 to " + MOST_THREADS + ".");
        require(!csv || (schedule.isLeague() && !json), "--csv is for a league of three or more, in place of --json.");
        if (save != null) {
            // A bad name should cost no match, and what the file holds stays until there are games to put there.
            Files.newOutputStream(save, CREATE, APPEND).close();
        }
        List<Competitor> programs = schedule.competitors().subList(0, bots.size());
        try (Hall hall = new Hall(programs, rules(), limit, threads, seed, Progress.bar("Games", schedule.size()))) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(schedule, hall)));
            schedule.playIn(hall);
            finish(schedule, hall);
        } finally {
            reported = true;
        }
        return programs.stream().anyMatch(bot -> bot.withdrawal().isPresent()) ? 1 : 0;
    }

    private Schedule schedule() {
        List<Competitor> rungs = against.stream().distinct().map(Competitor::of).toList();
        List<String> names =
                BotOption.names(bots, rungs.stream().map(Competitor::name).toList());
        List<Competitor> competitors = Stream.concat(
                        IntStream.range(0, bots.size())
                                .mapToObj(i ->
                                        Competitor.bot(names.get(i), bots.get(i).command(), this::tell)),
                        rungs.stream())
                .toList();
        boolean league = competitors.size() > 2;
        int each = games != null ? games : league ? 20 : 100;
        require(each >= 1, "--games is at least 1.");
        require(
                !league || each % 2 == 0,
                "In a league --games is even, since each pair plays every start in both colours.");
        return new Schedule(
                competitors, each, league || openings ? Starts.varied(rules(), seed) : List.of(Start.of(rules())));
    }

    private Rules rules() {
        return rulesOption.given().orElse(Rules.CLASSIC);
    }

    private TimeLimit limit() {
        TimeLimit usual = moveMillis == null ? KAGGLE : new TimeLimit(moveMillis, 0);
        TimeLimit limit = extraMillis == null ? usual : new TimeLimit(usual.moveMillis(), extraMillis);
        require(
                limit.moveMillis() >= 1 && limit.extraMillis() >= 0,
                "--move-ms is at least 1, and --extra-ms at least 0.");
        return limit;
    }

    /** On Ctrl-C. */
    private synchronized void interrupt(Schedule schedule, Hall hall) {
        if (!reported) {
            hall.close();
            tell("Stopped after " + hall.games().size() + " of " + schedule.size() + " games.");
            try {
                finish(schedule, hall);
            } catch (IOException failure) {
                tell("four: " + failure.getMessage());
            }
        }
    }

    private synchronized void finish(Schedule schedule, Hall hall) throws IOException {
        hall.close();
        if (!reported) {
            reported = true;
            List<Played> played = hall.games();
            if (schedule.isLeague() || !played.isEmpty()) {
                report(schedule, played);
            }
            if (save != null && !played.isEmpty()) {
                Files.write(
                        save,
                        played.stream()
                                .map(game -> saved(game, schedule.isLeague()))
                                .toList());
            }
        }
    }

    private void report(Schedule schedule, List<Played> played) {
        PrintWriter out = command.commandLine().getOut();
        if (!schedule.isLeague() && json) {
            out.println(new MatchReport(played).json());
        } else if (!schedule.isLeague()) {
            new MatchReport(played).print(out);
        } else if (json) {
            out.println(new LeagueReport(schedule.competitors(), played).json());
        } else if (csv) {
            new LeagueReport(schedule.competitors(), played).printCsv(out);
        } else {
            new LeagueReport(schedule.competitors(), played).print(out);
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

    private void tell(String message) {
        Progress.draw("");
        command.commandLine().getErr().println(message);
    }

    private void require(boolean holds, String rule) {
        if (!holds) {
            throw new ParameterException(command.commandLine(), rule);
        }
    }
}
