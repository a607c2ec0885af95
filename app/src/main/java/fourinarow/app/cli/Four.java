package fourinarow.app.cli;

import fourinarow.app.dev.Dev;
import fourinarow.app.match.MatchCommand;
import java.util.List;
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
        versionProvider = Four.Version.class)
public final class Four implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            ServeCommand.class,
            ExportCommand.class,
            CopyRoomsCommand.class,
            MoveCommand.class,
            SolveCommand.class,
            ReviewCommand.class,
            MatchCommand.class,
            Dev.class);

    private Four() {}

    public static void main(String[] args) {
        System.exit(run(args));
    }

    private static int run(String[] args) {
        try {
            int status = commandLine(args).execute(args);
            return status == 0 && System.out.checkError() ? fail(Failures.UNHEARD) : status;
        } catch (OutOfMemoryError full) {
            return fail("Java has too little memory for this. Allow it more, as with JDK_JAVA_OPTIONS=-Xmx1g");
        }
    }

    private static int fail(String cause) {
        System.err.println("four: " + cause);
        return 1;
    }

    /** Building every command's options takes longer than most answers, so only the one that the arguments name is built. */
    public static CommandLine commandLine(String... args) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        CommandLine four = new CommandLine(new Four());
        (named.isEmpty() ? COMMANDS : named).forEach(four::addSubcommand);
        CommandLine.IParameterExceptionHandler usage = four.getParameterExceptionHandler();
        return four.setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(new Failures())
                .setParameterExceptionHandler(
                        (wrong, all) -> usage.handleParseException(Failures.withoutDatabaseUrl(wrong, all), all));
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
