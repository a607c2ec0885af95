package fourinarow.app.cli;

import fourinarow.app.terminal.Progress;
import fourinarow.app.terminal.Solvers;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Game;
import fourinarow.engine.worker.WhyQuestion;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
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
        int status = input.forEach(game -> {
            Verdicts verdicts = review(coach, game);
            if (json) {
                out.println(ReviewJson.of(verdicts));
            } else {
                report.print(verdicts);
                totals.add(verdicts);
            }
        });
        if (totals.games() > 1) {
            report.print(totals);
        }
        return status;
    }

    private static Verdicts review(Coach coach, Game game) {
        Answers answers = new Answers();
        Verdicts verdicts = new Verdicts(game, answers);
        try (ProgressBar progress = Progress.bar("Reviewing", game.length())) {
            // From the end: what each position leaves in the table makes the one before it cheaper.
            for (int number = game.length(); number > 0; number--) {
                JudgedMove move = verdicts.move(number);
                answers.record(move.howGood(), coach.judge(move.game()));
                if (!ReviewReport.isBest(move)) {
                    answers.record(move.why(), coach.explain(move.game()));
                }
                progress.step();
            }
        }
        Story story = new Story(verdicts, Optional.empty());
        while (answers.next(story.questions()).orElse(null) instanceof WhyQuestion why) {
            answers.record(why, coach.explain(why.game()));
        }
        return verdicts;
    }
}
