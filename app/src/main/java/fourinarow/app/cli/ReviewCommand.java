package fourinarow.app.cli;

import fourinarow.app.terminal.BatchProgress;
import fourinarow.app.terminal.Judging;
import fourinarow.app.terminal.Progress;
import fourinarow.app.terminal.RulesOption;
import fourinarow.app.terminal.Solvers;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Side;
import fourinarow.engine.solver.Solver;
import fourinarow.play.answers.Answers;
import fourinarow.play.review.KeyMoment;
import fourinarow.play.review.Story;
import fourinarow.play.review.Verdicts;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "review",
        description = "Judges every move of a game, and tells its story: the key moment, and how it was won.")
final class ReviewCommand implements Callable<Integer> {

    @Option(names = "--json", description = "Print an array with an object for each move, one game a line.")
    private boolean json;

    @Mixin
    private RulesOption rulesOption = new RulesOption();

    @Mixin
    private GameInput input = new GameInput();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() {
        boolean classic = input.settleRules(rulesOption).isClassic();
        Coach coach = new Coach(classic ? Solvers.withBook() : new Solver(1), Long.MAX_VALUE);
        PrintWriter out = command.commandLine().getOut();
        ReviewReport report =
                new ReviewReport(out, command.commandLine().getColorScheme().ansi());
        ErrorTotals totals = new ErrorTotals();
        try (BatchProgress progress = new BatchProgress("Reviewing", input.count())) {
            input.onRefusal((item, cause) -> progress.step(() -> {}));
            input.forEach((game, start) -> {
                Judging judging = new Judging(coach, new Answers());
                Verdicts verdicts = new Verdicts(game, start, judging.answers());
                if (progress.isShown()) {
                    judge(verdicts, judging, () -> {});
                } else {
                    try (ProgressBar moves = Progress.bar("Reviewing", verdicts.size())) {
                        judge(verdicts, judging, moves::step);
                    }
                }
                if (json) {
                    progress.step(() -> out.println(ReviewJson.of(verdicts)));
                } else {
                    Story story = new Story(verdicts, Optional.empty());
                    judging.settle(story::questions);
                    progress.step(() -> report.print(verdicts, story));
                    totals.add(verdicts);
                }
            });
        }
        if (totals.games() > 1) {
            report.print(totals);
        }
        return input.exitStatus();
    }

    /** Settles all that is printed of each move, running {@code step} after each, and then each side's key moment. */
    private void judge(Verdicts verdicts, Judging judging, Runnable step) {
        judging.judge(verdicts.by(Optional.empty()), move -> {
            judging.settle(move::questions);
            judging.settle(() -> ReviewReport.isBest(move) ? List.of() : List.of(move.why()));
            judging.settle(() -> json ? List.of(move.weighing()) : List.of());
            step.run();
        });
        for (Side side : Side.values()) {
            judging.settle(new KeyMoment(verdicts, Optional.of(side))::questions);
        }
    }
}
