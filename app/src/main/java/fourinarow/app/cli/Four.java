package fourinarow.app.cli;

import fourinarow.app.dev.Dev;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The entry point of the jar. */
@Command(
        name = "four",
        description = "Four in a Row. With no command, serves the game and opens it in the browser.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Four.Version.class,
        subcommands = {
            ServeCommand.class,
            ExportCommand.class,
            MoveCommand.class,
            SolveCommand.class,
            ReviewCommand.class,
            Dev.class,
        })
public final class Four implements Callable<Integer> {
    private Four() {}

    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    /** The whole command line, for tests to run with streams of their own. */
    public static CommandLine commandLine() {
        return new CommandLine(new Four())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(new Failures());
    }

    @Override
    public Integer call() {
        return commandLine().execute("serve");
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"four " + Four.class.getPackage().getImplementationVersion()};
        }
    }
}
