package fourinarow.tools.repertoire;

import fourinarow.app.terminal.Progress;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyText;
import java.util.List;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "yellow", description = "Works out Yellow's answers to every first move, and prints the study's file.")
public final class YellowCommand implements Runnable {
    private static final int TABLE_MB = 256;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public void run() {
        try (ProgressBar progress = Progress.bar("Positions", -1)) {
            YellowLines lines = new YellowLines(new Solver(TABLE_MB, BundledBook.load()), progress::step);
            command.commandLine().getOut().println(StudyText.of(new Study("", List.of(), lines.root())));
        }
    }
}
