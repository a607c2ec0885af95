package fourinarow.app.cli;

import fourinarow.app.dev.Dev;
import fourinarow.app.match.MatchCommand;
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
            MatchCommand.class,
            Dev.class,
        })
public final class Four implements Callable<Integer> {
    private Four() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    private static int run(String[] args) {
        try {
            int status = commandLine().execute(args);
            return status == 0 && System.out.checkError() ? fail(Failures.UNHEARD) : status;
        } catch (OutOfMemoryError full) {
            return fail("Java has too little memory for this. Allow it more, as with JDK_JAVA_OPTIONS=-Xmx1g");
        }
    }

    private static int fail(String cause) {
        System.err.println("four: " + cause);
        return 1;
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
