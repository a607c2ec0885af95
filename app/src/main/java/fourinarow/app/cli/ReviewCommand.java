package fourinarow.app.cli;

import fourinarow.app.terminal.Judging;
import fourinarow.app.terminal.Progress;
import fourinarow.app.terminal.Solvers;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.worker.WhyQuestion;
import fourinarow.play.answers.Answers;
import fourinarow.play.review.Story;
import fourinarow.play.review.Verdicts;
import java.io.PrintWriter;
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
    private GameInput input = new GameInput();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() {
        Coach coach = new Coach(Solvers.withBook(), Long.MAX_VALUE);
        PrintWriter out = command.commandLine().getOut();
        ReviewReport report =
                new ReviewReport(out, command.commandLine().getColorScheme().ansi());
        ErrorTotals totals = new ErrorTotals();
        int status = input.forEach((game, start) -> {
            Answers answers = new Answers();
            Verdicts verdicts = new Verdicts(game, start, answers);
            Story story = tell(verdicts, new Judging(coach, answers));
            if (json) {
                out.println(ReviewJson.of(verdicts));
            } else {
                report.print(verdicts, story);
                totals.add(verdicts);
            }
        });
        if (totals.games() > 1) {
            report.print(totals);
        }
        return status;
    }

    /** Answers all that the verdicts and their story ask. */
    private static Story tell(Verdicts verdicts, Judging judging) {
        try (ProgressBar progress = Progress.bar("Reviewing", verdicts.size())) {
            judging.judge(verdicts.by(Optional.empty()), move -> !ReviewReport.isBest(move), progress::step);
        }
        Story story = new Story(verdicts, Optional.empty());
        while (judging.answers().next(story.questions()).orElse(null) instanceof WhyQuestion why) {
            judging.answers().record(why, judging.coach().explain(why.game()));
        }
        return story;
    }
}
