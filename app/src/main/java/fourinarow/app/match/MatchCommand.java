package fourinarow.app.match;

import fourinarow.app.terminal.Progress;
import fourinarow.app.terminal.RulesOption;
import fourinarow.app.terminal.RungName;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.game.Start;
import java.io.IOException;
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

    @Mixin
    private MatchOutput output = new MatchOutput();

    @Spec
    private CommandSpec command = CommandSpec.create();

    private volatile boolean reported;

    @Override
    public Integer call() throws IOException {
        Schedule schedule = schedule();
        TimeLimit limit = limit();
        require(threads >= 1 && threads <= MOST_THREADS, "--threads is from 1 to " + MOST_THREADS + ".");
        output.prepare(schedule, command.commandLine());
        List<Competitor> programs = schedule.competitors().subList(0, bots.size());
        try (Hall hall = new Hall(
                programs, rulesOption.orClassic(), limit, threads, seed, Progress.bar("Games", schedule.size()))) {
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
                competitors,
                each,
                league || openings
                        ? VariedOpenings.of(rulesOption.orClassic(), seed)
                        : List.of(Start.of(rulesOption.orClassic())));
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
            output.write(schedule, hall.games(), command.commandLine().getOut());
        }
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
