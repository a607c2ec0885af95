package fourinarow.app.cli;

import fourinarow.app.terminal.Progress;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Game;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.Verdicts;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "review", description = "Judges every move of a game, and shows where it turned and why.")
final class ReviewCommand implements Callable<Integer> {
    private static final int TABLE_MB = 64;

    @Option(names = "--json", description = "Print an array with an object for each move, one game a line.")
    private boolean json;

    @Mixin
    private GameInput input = new GameInput();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() {
        Coach coach = new Coach(new Solver(TABLE_MB, BundledBook.load()), Long.MAX_VALUE);
        PrintWriter out = command.commandLine().getOut();
        return input.forEach(game -> {
            Verdicts verdicts = review(coach, game);
            if (json) {
                out.println(ReviewJson.of(verdicts));
            } else {
                new ReviewReport(out, command.commandLine().getColorScheme().ansi(), coach).print(verdicts);
            }
        });
    }

    private static Verdicts review(Coach coach, Game game) {
        Answers answers = new Answers();
        Verdicts verdicts = new Verdicts(game, answers);
        try (ProgressBar progress = Progress.bar("Reviewing", game.length())) {
            // From the end: what each position leaves in the table makes the one before it cheaper.
            for (int number = game.length(); number > 0; number--) {
                JudgedMove move = verdicts.move(number);
                answers.record(move.howGood(), coach.judge(move.game()));
                if (move.judgement().orElseThrow().verdict() != Verdict.BEST) {
                    answers.record(move.why(), coach.explain(move.game()));
                }
                progress.step();
            }
        }
        return verdicts;
    }
}
