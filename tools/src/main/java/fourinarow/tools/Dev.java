package fourinarow.tools;

import fourinarow.app.cli.CommandLines;
import fourinarow.app.cli.Four;
import fourinarow.tools.bench.Bench;
import fourinarow.tools.book.Book;
import fourinarow.tools.fit.Fit;
import fourinarow.tools.load.Load;
import fourinarow.tools.repertoire.RepertoireCommand;
import fourinarow.tools.repertoire.YellowCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point of {@code ./four dev}. */
@Command(
        name = "four dev",
        description = "The developers' own tools. Unstable: they may change in any release.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Four.Version.class,
        subcommands = {
            Load.class,
            Arena.class,
            Puzzles.class,
            RepertoireCommand.class,
            YellowCommand.class,
            Bench.class,
            Book.class,
            Fit.class
        })
public final class Dev {
    private Dev() {}

    public static void main(String[] args) {
        System.exit(CommandLines.run(commandLine(), args));
    }

    static CommandLine commandLine() {
        return CommandLines.configured(new CommandLine(new Dev()));
    }
}
